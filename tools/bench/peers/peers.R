# Runs the R peers on request. Each line of input is JOB, PEER, FILE and COLUMNS, separated by tabs, where FILE holds
# doubles row by row. The answer is a line with "=", the seconds of one run on data in memory, and a value to compare.
suppressMessages({
  library(survival); library(riskRegression); library(prodlim)
  for (package in c("mets", "quantreg", "survey", "survivalROC", "rms")) loadNamespace(package)
})
terms <- paste0("x", 1:10)
model <- function(lhs) as.formula(paste(lhs, "~", paste(terms, collapse = "+")))
control <- coxph.control(timefix = FALSE)

score <- function(scores, times, metric, se) {
  Score(scores, Hist(time, event) ~ 1, data = d, times = times, metrics = metric, se.fit = se,
        conf.int = se, null.model = FALSE, contrasts = se && length(scores) > 1)
}
cox <- function(x, weights = NULL, init = NULL) {
  coxph.fit(x, Surv(d$time, d$event), NULL, NULL, init, control, weights, "efron", NULL, resid = FALSE)$coefficients
}

# No package offers this job whole, so the baseline is what an expert would write: C fits, vectorised R between.
perturbed_auc_se <- function() {
  x <- X[, 1:5]
  start <- cox(x)
  o <- order(d$time, -d$event)
  early <- d$time[o] <= 1
  failed <- d$event[o] == 1
  sd(replicate(1000, {
    v <- rexp(nrow(d))
    rank <- order((x %*% cox(x, v, start))[o])
    w <- v[o]
    g <- cumprod(1 - w * (!failed) / rev(cumsum(rev(w))))
    cases <- ifelse(early & failed, w / g, 0)[rank]
    controls <- (w * !early)[rank]
    sum(cases * cumsum(controls)) / sum(cases) / sum(controls)
  }))
}

# Gehan's loss as a median regression on all pairs (Jin, Lin, Wei and Ying 2003), by quantreg's quicker solver.
gehan <- function() {
  i <- rep(which(d$event == 1), each = nrow(d))
  j <- rep(seq_len(nrow(d)), sum(d$event))
  dx <- X[j, ] - X[i, ]
  dy <- log(d$time[j] / d$time[i])
  quantreg::rq.fit(rbind(dx, colSums(dx)), c(dy, 1e8), method = "fn")$coefficients[1]
}

# riskRegression divides a variance by n - 1.
over_n <- function(se) se * sqrt(1 - 1 / nrow(d))

# Its standard errors of an AUC are too small once n^2 passes 2^31, by just the factor that a 32-bit overflow gives.
without_overflow <- function(se) se * nrow(d)^2 / abs((nrow(d)^2 + 2^31) %% 2^32 - 2^31)

jobs <- list(
  "km" = list(prodlim = function() predict(prodlim(Hist(time, event) ~ 1, d), times = 1)),
  "auc" = list(riskRegression = function() score(list(d$m1), 1, "auc", FALSE)$AUC$score$AUC),
  "auc-se" = list(riskRegression = function() {
    over_n(without_overflow(score(list(a = d$m1, b = d$m2), 1:5 / 2, "auc", TRUE)$AUC$contrasts$se[2]))
  }),
  "brier-se" = list(riskRegression = function() over_n(score(list(d$risk), 1, "brier", TRUE)$Brier$score$se)),
  "concordance-se" = list(
    survival = function() concordancefit(Surv(d$time, d$event), d$m1, reverse = TRUE, timefix = FALSE)$concordance),
  "roc-nne" = list(survivalROC.C = function() survivalROC::survivalROC.C(d$time, d$event, d$m1, 1, span = 0.05)$AUC),
  "roc-km" = list(
    survivalROC = function() survivalROC::survivalROC(d$time, d$event, d$m1, predict.time = 1, method = "KM")$AUC),
  "vignette" = list(survivalROC.C = function() {
    area <- function(t, marker) survivalROC::survivalROC.C(d$time, d$censor, marker, t, span = 0.05)$AUC
    mean(sapply(41:3650, area, d$mayoscore4), na.rm = TRUE) + mean(sapply(41:3650, area, d$mayoscore5), na.rm = TRUE)
  }),
  "cox" = list(coxph.fit = function() cox(X)[1]),
  "po" = list(mets = function() coef(mets::logitSurv(model("Surv(time, event)"), d))[1]),
  "finegray" = list(mets = function() {
    competing <- transform(d, status = event * ifelse(x10 > 0.5, 2, 1))
    coef(mets::cifreg(mets::Event(time, status) ~ x1 + x2 + x3 + x4 + x5, competing, cause = 1, propodds = NULL))[1]
  }),
  "logistic" = list(glm.fit = function() {
    g <- prodlim(Hist(time, event) ~ 1, d, reverse = TRUE)
    before <- c(1, g$surv)[findInterval(d$time, g$time, left.open = TRUE) + 1]
    w <- ifelse(d$time <= 1, d$event / before, 1 / predict(g, times = 1))
    keep <- w > 0
    glm.fit(cbind(1, X[keep, ]), d$time[keep] <= 1, w[keep], family = quasibinomial())$coefficients[2]
  }),
  "cv" = list(riskRegression = function() {
    model <- coxph(Surv(time, event) ~ x1 + x2 + x3 + x4 + x5, d, x = TRUE)
    found <- riskRegression::Score(list(model), Hist(time, event) ~ 1, d, times = 1, split.method = "cv5", B = 10,
                                   se.fit = FALSE, null.model = FALSE, progress.bar = NULL, verbose = -1)
    found$AUC$score$AUC
  }),
  "optimism" = list(rms = function() {
    model <- rms::cph(Surv(time, event) ~ x1 + x2 + x3 + x4 + x5, d, x = TRUE, y = TRUE)
    (rms::validate(model, B = 200)["Dxy", "index.corrected"] + 1) / 2
  }),
  "perturb" = list("coxph.fit loop" = perturbed_auc_se),
  "log-rank" = list(survival = function() {
    high <- d$m1 > 0
    y <- Surv(d$time, d$event)
    summary(survfit(y ~ high, timefix = FALSE), times = 1)
    cox(cbind(high + 0))
    survdiff(y ~ high)$chisq
  }),
  "gehan" = list(quantreg = gehan),
  "case-cohort" = list(
    "survival::cch" = function() {
      coef(cch(model("Surv(time, event)"), study[study$sampled, ], ~subcohort, ~id, cohort.size = nrow(d), method = "LinYing"))[1]
    },
    survey = function() {
      design <- survey::twophase(list(~id, ~id), list(NULL, ~event), subset = ~sampled, data = study, method = "approx")
      coef(survey::svycoxph(model("Surv(time, event)"), design))[1]
    })
)

input <- file("stdin", "r")
loaded <- ""
while (length(line <- readLines(input, 1)) > 0) {
  request <- setNames(as.list(strsplit(line, "\t")[[1]]), c("job", "peer", "file", "columns"))
  if (request$file != loaded) {
    columns <- strsplit(request$columns, ",")[[1]]
    cells <- readBin(request$file, "double", file.size(request$file) / 8)
    d <- as.data.frame(matrix(cells, ncol = length(columns), byrow = TRUE, dimnames = list(NULL, columns)))
    X <- as.matrix(d[intersect(terms, columns)])
    rm(cells)
    loaded <- request$file
  }
  if (request$job == "case-cohort") {
    study <- transform(d, id = seq_along(time), subcohort = seq_along(time) <= length(time) / 20)
    study$sampled <- study$subcohort | study$event == 1
  }
  invisible(gc())
  start <- Sys.time()
  value <- jobs[[request$job]][[request$peer]]()
  cat(sprintf("\n= %.6f %.12g\n", as.numeric(Sys.time() - start, units = "secs"), value))
  flush(stdout())
}
