options: {start: day, first_kill: 3}
casts:
  - {goon: 2, citizen: 9}
