sheet: story
name: The Sluice Gates
director: Player Three
cast: Tiller-9, Bulwark, the ferry
synopsis: Bulwark drove off the herons, and Green Root's water runs again. Tiller-9 has hidden an egg.
