# Prints the name and version of R and of each peer, a line each.
packages <- c("survival", "riskRegression", "prodlim", "survivalROC", "mets", "quantreg", "survey", "glmnet", "rms")
writeLines(paste(c("R", packages), c(format(getRversion()), sapply(packages, packageDescription, fields = "Version"))))
