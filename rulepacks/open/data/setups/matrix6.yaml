options: {start: day}
casts:
  - {goon: 2, jailkeeper: 1, citizen: 6}
  - {goon: 1, mafia_blocker: 1, cop: 1, doctor: 1, citizen: 5}
  - {goon: 2, tracker: 1, bulletproof: 1, citizen: 5}
  - {goon: 1, mafia_blocker: 1, jailkeeper: 1, bulletproof: 1, citizen: 5}
  - {goon: 2, cop: 1, citizen: 6}
  - {goon: 2, doctor: 1, tracker: 1, citizen: 5}
