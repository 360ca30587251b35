options: {start: day, white_flag: 1}
casts:
  - {goon: 3, citizen: 10}
