name: Ceyla Marspont
role: Analyst, Case Officer
species: Baseline
style: Deliberate
characteristics: {STR: 12, CON: 13, SIZ: 13, INT: 17, POW: 15, DEX: 10, CHA: 13, EDU: 17}
skills: {Athletics: 32, Insight: 46, Persuade: 41, Tradecraft: 71, Transposed Weapon: 53, Transposition: 32}
talents: [Cover Work, Debriefer]
kit: [Redaction lance, Field armour]
bundles: {Other kit: 6.4}
provisional: [POW, CHA, EDU, Dodge, Debriefer, Deliberate, Other kit]
