lgamma = numpy.vectorize(math.lgamma, otypes=[float])
