# The town's core roles. Their names and icons are in the pack's Fluent files.
roles:
  citizen: {side: town}
  cop: {side: town, abilities: [check]}
  role_cop: {side: town, abilities: [identify]}
  parity_cop: {side: town, abilities: [compare]}
  tracker: {side: town, abilities: [track]}
  watcher: {side: town, abilities: [watch]}
  doctor: {side: town, abilities: [protect]}
  bodyguard: {side: town, abilities: [guard]}
  blocker: {side: town, abilities: [block]}
  jailkeeper: {side: town, abilities: [jail]}
  rolestopper: {side: town, abilities: [shield]}
  commuter: {side: town, abilities: {commute: {rest: yes}}}
  driver: {side: town, abilities: [swap]}
  vigilante: {side: town, abilities: [shoot]}
  neighbour: {side: town, abilities: [greet]}
  cupid: {side: town, abilities: {link: {until: 1}}}
  mason: {side: town, traits: [mason]}
  miller: {side: town, traits: {seems: mafia}}
  bulletproof: {side: town, traits: {armour: 1}}
  paranoid: {side: town, traits: [ambush]}
  bomb: {side: town, traits: [bomb]}
  avenger: {side: town, traits: [vengeful]}
  prince: {side: town, traits: {pardons: 1}}
  elder: {side: town, traits: {votes: 2}}
  deputy: {side: town, traits: {heir: cop}}
  cursed: {side: town, traits: [cursed]}
