sheet: part
name: Laser cutter
fitted: [Enhances]
description: A wrist-mounted beam for slicing metal.
