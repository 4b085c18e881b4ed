# The main job as an R user runs it, start to finish: Rscript whole.R COHORT.csv
# The last line of the output is the value to compare.
suppressMessages({ library(survival); library(riskRegression); library(prodlim) })
d <- data.table::fread(commandArgs(TRUE)[1], select = c("time", "event", "m1", "m2"))
result <- Score(list(m1 = d$m1, m2 = d$m2), Hist(time, event) ~ 1, data = d, times = 1, metrics = "auc", null.model = FALSE)
print(result)
cat(sprintf("\n%.10g\n", result$AUC$score$AUC[1]))
