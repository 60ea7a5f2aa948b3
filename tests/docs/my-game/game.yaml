format: 1
title: My Game
