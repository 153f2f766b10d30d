"""Ways to look at the product: a browser on the demo, contact sheets, and the pictures in the manual."""
