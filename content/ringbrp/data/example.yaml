# The worked round. A Reaction roll is given as a distance from the die's top face, so that it suits any die.
# A roll that the dice cannot show becomes the nearest that they can. The book calls the agent she, and the foe he.
agent: agents/ceyla.yaml
weapon: Redaction lance
foe: Cleaner
metres: 25
agent_rolls: {reaction_below_top: 3, attack: 9, damage: 8, location: 5, wound: 3, dodge: 17}
foe_rolls: {reaction_below_top: 0, attack: 6, damage: 9, location: 16, wound: 2}
