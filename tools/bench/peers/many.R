# Many markers, as whole processes: Rscript many.R screen|lasso FILE. Each prints one number to compare.
args <- commandArgs(TRUE)
suppressMessages(library(survival))
d <- data.table::fread(args[2], data.table = FALSE)
X <- as.matrix(d[-(1:2)])
y <- Surv(d$time, d$event)
if (args[1] == "screen") {
  suppressMessages({ library(riskRegression); library(prodlim) })
  auc <- Score(as.list(d[-(1:2)]), Hist(time, event) ~ 1, d[1:2], times = 3, metrics = "auc", contrasts = FALSE, null.model = FALSE)$AUC$score$AUC
  beta <- vapply(seq_len(ncol(X)), function(j) coxph.fit(X[, j, drop = FALSE], y, NULL, NULL, NULL, coxph.control(), NULL, "efron", NULL, resid = FALSE)$coefficients, 0)
  value <- auc[1]
} else {
  # This short path is about 30 times quicker than glmnet's default.
  set.seed(1)
  value <- glmnet::cv.glmnet(X, y, family = "cox", cox.ties = "efron", nfolds = 10, nlambda = 30, lambda.min.ratio = 0.3)$lambda.min
}
cat(format(value, digits = 15), "\n")
