"""The worked round, played once for the whole book, and the agent whom every example follows."""

EXAMPLE = worked_round()
AGENT = EXAMPLE.agent
NAME = AGENT.file.name.split()[0]
HER = struct(He = "She", he = "she", His = "Her", his = "her")
HIM = struct(He = "He", he = "he", His = "His", his = "his")
