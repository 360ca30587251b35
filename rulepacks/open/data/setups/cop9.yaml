options: {start: day}
casts:
  - {goon: 2, cop: 1, citizen: 6}
