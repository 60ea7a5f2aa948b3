sheet: part
name: Arc lance
fitted: [Enhances, Powerful, Useful, Reliable]
description: A shipyard welder that also serves as a weapon.
