options: {first_kill: 2}
casts:
  - {goon: 1, cop: 1, insane_cop: 1, paranoid_cop: 1, naive_cop: 1}
