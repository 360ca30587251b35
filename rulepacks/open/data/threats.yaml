# The core roles of the mafia, the cult and the loners.
roles:
  goon: {side: mafia}
  godfather: {side: mafia, traits: {seems: town}}
  mafia_blocker: {side: mafia, abilities: [block]}
  mafia_role_cop: {side: mafia, abilities: [identify]}
  mafia_doctor: {side: mafia, abilities: [protect]}
  framer: {side: mafia, abilities: [frame]}
  redirector: {side: mafia, abilities: [redirect]}
  silencer: {side: mafia, abilities: [distract]}
  ninja: {side: mafia, traits: [unseen]}
  strongman: {side: mafia, traits: [unstoppable]}
  lawyer: {side: mafia, abilities: [cover], traits: [stranger]}

  cult_leader: {side: cult, abilities: [recruit]}
  cultist: {side: cult}

  serial_killer: {side: alone, abilities: [shoot]}
  jester: {side: alone, traits: [jester]}
  survivor: {side: alone, traits: [survivor]}
