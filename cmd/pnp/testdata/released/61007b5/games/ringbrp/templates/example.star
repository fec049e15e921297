"""The worked round, played once for the whole book."""

EXAMPLE = worked_round()
