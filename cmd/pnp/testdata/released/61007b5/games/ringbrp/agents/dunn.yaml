name: Dunn
role: Field Lead, pilot
species: Baseline
style: Reflex
characteristics: {STR: 9, CON: 13, SIZ: 10, INT: 11, POW: 11, DEX: 18, CHA: 12, EDU: 13}
skills: {Dodge: 49, Firearm (Pistol): 59, Insight: 25, Knife: 34, Navigate: 67, Spot: 34, Transposition: 68}
talents: [First Through, Out of Step]
kit: [Service pistol, Utility knife, Impact vest]
bundles: {Other kit: 3.9}
provisional: [INT, CHA, EDU, Spot, Service pistol, First Through, Out of Step, Reflex, Other kit]
