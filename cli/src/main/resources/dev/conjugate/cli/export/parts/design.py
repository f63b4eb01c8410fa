X = DATA.X.reshape(DATA.N, DATA.P)  # an intercept is a first column of ones
