"""The commands of the headless protocol, each as a function from one request to one reply."""
