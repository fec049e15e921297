"""Every stock icon, over its name."""

_NAMES = """
arrow-right blocked bolt book card check clock cloud club coin cross crown cycle diamond die drop energy eye flag
flame flask flow gear gem groundwater hand health heart hourglass key lake leaf lock moon mountain ocean pencil
person play pollution potion pressure rain reservoir return river seed shield skull soil spade star stream sun
sword target tree warning
""".split()

def front(row, piece):
    cells = [column(icon(name, size = mm(8)), text(name, size = 8), align = "center", gap = mm(1)) for name in _NAMES]
    return box(grid(cells, columns = 12, row_gap = mm(3)), align = "stretch", padding = piece.safe, color = "#27496d", fill = "white")
