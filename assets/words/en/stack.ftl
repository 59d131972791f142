### Hex Stack.
