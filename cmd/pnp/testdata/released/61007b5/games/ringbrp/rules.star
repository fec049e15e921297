"""RingBRP's rules, a file to a topic. Loading one name from a file makes rules of all its public names."""

load("rules/agents.star", "agent_record")
load("rules/authority.star", "stretch_chance")
load("rules/body.star", "hit_points")
load("rules/cases.star", "phase_chance")
load("rules/coherence.star", "coherence_band")
load("rules/combat.star", "landed")
load("rules/example.star", "worked_round")
load("rules/inquiry.star", "device_chance")
load("rules/reaction.star", "reaction")
load("rules/rolls.star", "grade")
load("rules/wounds.star", "penalty")
