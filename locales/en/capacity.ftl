denied-full-house = I'm hosting as many games as I can right now, and one more would slow them all down. Please try again in a few minutes.
denied-full-house-live = I'm hosting as many live games as I can right now. Keep a slower pace, or try again in a few minutes.
