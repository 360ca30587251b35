options: {start: day, nightless: yes}
casts:
  - {goon: 4, citizen: 8}
