sheet: territory
name: Glasswater Marsh
terrain: Flooded suburbs
stage: Civilized
details: A seed vault under the mud. A ferry that still keeps its timetable.
built: [Growth]
problems: Mutant herons nest in the sluice gates.
