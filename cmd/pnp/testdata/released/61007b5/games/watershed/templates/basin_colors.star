"""The basin's palette: six colours, their tints, and one warm accent."""

TEAL = "#12525c"
RIVER = "#3b8fc0"
MOSS = "#6b9150"
SAND = "#e3c88f"
PAPER = "#faf6ea"
INK = "#16303a"

# Sky
SKY = "#9ccbdb"
HAZE = "#e6f0e8"
CLOUD_SHADE = "#d5e6ea"
RAINCLOUD = "#8db4c4"
SUN = "#f3c557"

# Water, from the shallows down
FOAM = "#dff1f2"
SHALLOWS = "#86c5d8"
SEA = "#2a7ba3"

# Land, from far to near
DISTANCE = "#b9d3cd"
CRAG = "#8fadb3"
CRAG_SHADE = "#628994"
SAGE = "#9cbb9c"
MEADOW = "#c2d08c"
GRASS = "#a0ba6e"
FOREST = "#3c6e52"

# Earth, from the fields down
STRAW = "#f0dfae"
OCHRE = "#cfa562"
LOAM = "#74553b"
CLAY = "#b98f60"
BEDROCK = "#8d8574"
ROOF = "#b5593c"
