casts:
  - {goon: 2, citizen: 10}
