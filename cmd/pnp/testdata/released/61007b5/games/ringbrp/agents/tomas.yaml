name: Tomas
role: Talker, medic
species: Baseline
style: Reflex
characteristics: {STR: 13, CON: 13, SIZ: 12, INT: 14, POW: 12, DEX: 14, CHA: 15, EDU: 16}
skills: {Firearm (Pistol): 43, First Aid: 78, Insight: 58, Language (Sign): 42, Medicine: 46, Persuade: 44, Transposition: 35}
talents: [Triage, Read the Room]
kit: [Compact pistol, Stab vest, Medical kit, Cover identity pack]
bundles: {Other kit: 4.1}
provisional: [CON, INT, POW, CHA, EDU, Dodge, Medicine, Reflex, Other kit]
