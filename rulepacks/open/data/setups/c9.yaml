options: {start: day}
casts:
  - {goon: 2, cop: 1, citizen: 4}
  - {goon: 2, doctor: 1, citizen: 4}
  - {goon: 2, cop: 1, doctor: 1, citizen: 3}
  - {goon: 2, citizen: 5}
