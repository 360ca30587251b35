# Roles beyond the core. A setup's own role may take one of these ids, so this list can grow.
roles:
  insane_cop: {side: town, abilities: [check], traits: {sanity: inverted, believes: cop}}
  paranoid_cop: {side: town, abilities: [check], traits: {sanity: guilty, believes: cop}}
  naive_cop: {side: town, abilities: [check], traits: {sanity: innocent, believes: cop}}
  detective: {side: town, abilities: {check: {}, shoot: {from: 2}}}
  sergeant: {side: town, traits: {knows: detective, heir: detective}}
  medic: {side: town, abilities: {protect: {vary: yes, self: yes}}}
  gunsmith: {side: town, abilities: [frisk]}
  listener: {side: town, abilities: [listen]}
  governor: {side: town, abilities: {reprieve: {uses: 2}}}
  mayor: {side: town, abilities: {reveal: {uses: 1}}}
  gunner: {side: town, abilities: {fire: {uses: 2}}}
  hunter: {side: town, abilities: [mark]}
  innocent_child: {side: town, traits: [famous]}
  lucky: {side: town, traits: [lucky]}
  hermit: {side: town, traits: [ascetic]}
  villager: {side: town}
  seer: {side: town, abilities: [identify]}
  apprentice: {side: town, traits: {heir: seer}}
  beholder: {side: town, traits: {knows: seer}}
  aura_seer: {side: town, abilities: [sense]}
  witch: {side: town, abilities: {protect: {uses: 1, self: yes}, shoot: {uses: 1}}}
  harlot: {side: town, abilities: {block: {weak: yes}}}
  wild_child: {side: town, abilities: {idolise: {until: 1}}}
  traitor: {side: town, traits: [traitor]}

  poisoner: {side: mafia, abilities: {poison: {uses: 2}}}
  janitor: {side: mafia, abilities: {clean: {uses: 3}}}
  stalker: {side: mafia, abilities: [track]}
  werewolf: {side: mafia}
  alpha_wolf: {side: mafia, traits: {seems: town, armour: 1}}
  sorcerer: {side: mafia, abilities: [sense], traits: [stranger]}

  arsonist: {side: alone, abilities: [douse, ignite]}
  black_widow: {side: alone, abilities: [poison]}
