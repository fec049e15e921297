"""The rules of Week 1. Every number on every piece comes from these files."""

load("rules/shared.star", "START_GC")
load("rules/stations.star", "GATES")
load("rules/physics.star", "pressure")
load("rules/marking.star", "answers")
load("rules/supply.star", "GC_SUPPLY")
load("rules/wording.star", "gc")
