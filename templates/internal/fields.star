"""Reads the option `fields`: a list of columns, or a map from columns to their labels."""

def written(value):
    """Any cell, as text."""
    if type(value) == "list":
        return ", ".join([written(item) for item in value])
    if type(value) == "row":
        return ", ".join(["{{ key }} {{ written(value[key]) }}" for key in value])
    if type(value) == "bool":
        return "yes" if value else "no"
    return value if type(value) == "string" else "{{ value }}"

def label_of(fields, column):
    label = column if type(fields) in ("list", "tuple") else fields[column]
    return capital(written(label).replace("_", " "))
