name: Rakhi
role: Containment
species: Baseline
style: Deliberate
characteristics: {STR: 18, CON: 10, SIZ: 19, INT: 12, POW: 13, DEX: 11, CHA: 10, EDU: 13}
skills: {Club: 50, Firearm (Rifle): 47, Navigate: 31, Spot: 47, Transposition: 28}
talents: [Chain of Custody, Requisition]
kit: [Marksman rifle, Entry bar, Breaching suit]
bundles: {Pack: 20.6}
provisional: [INT, CHA, EDU, Club, Dodge, Spot, Requisition, Deliberate]
