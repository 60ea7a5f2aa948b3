format: 1
title: Rangers
