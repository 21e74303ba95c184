use super::{Dialect, double_quoted};

pub(super) const DIALECT: Dialect = Dialect {
    comment: "#",
    assignment: "NAME <- VALUE",
    brackets: [["c(", ")"], ["c(", ")"], ["rbind(\n  ", "\n)"], ["list(\n  ", "\n)"]],
    between_rows: ",\n  ",
    line_break: ",\n  ",
    first_index: 1,
    quote: double_quoted,
    preamble: "# From HMM Lab. It needs the package HMM: install.packages(\"HMM\")
library(HMM)

",
    decoding: r#"
build <- function(start, transition, emission) {
  initHMM(as.character(seq_along(start)), as.character(seq_len(ncol(emission))), start, transition, emission)
}
log_sum <- function(terms) if (max(terms) == -Inf) -Inf else max(terms) + log(sum(exp(terms - max(terms))))

# The package needs two observations or more, so a single one is worked out here.
alphas <- function(model, obs) {
  if (length(obs) > 1) forward(model, as.character(obs)) else cbind(log(model$startProbs * model$emissionProbs[, obs]))
}
betas <- function(model, obs) if (length(obs) > 1) backward(model, as.character(obs)) else cbind(0 * model$startProbs)
best_path <- function(model, obs) {
  if (length(obs) > 1) as.integer(viterbi(model, as.character(obs))) else which.max(alphas(model, obs))
}
score <- function(model) sum(sapply(sequences, function(obs) log_sum(alphas(model, obs)[, length(obs)])))
joint <- function(path, obs) {
  log(start[path[1]]) + sum(log(transition[cbind(head(path, -1), path[-1])])) + sum(log(emission[cbind(path, obs)]))
}

model <- build(start, transition, emission)
paths <- lapply(sequences, best_path, model = model)
cat(sprintf("log-likelihood: %.15g\n", score(model) + offset))
cat(sprintf("viterbi-log-probability: %.15g\n", sum(mapply(joint, paths, sequences)) + offset))
cat(sprintf("viterbi-path: %s\n", paste(states[head(paths[[1]], 10000)], collapse = ",")))
"#,
    training: r#"
# baumWelch() takes one sequence and never updates the start, so the update is written out.
update <- function(model) {
  first <- 0 * model$startProbs
  moves <- 0 * model$transProbs
  emitted <- 0 * model$emissionProbs
  for (obs in sequences) {
    alpha <- alphas(model, obs)
    beta <- betas(model, obs)
    total <- log_sum(alpha[, length(obs)])
    gamma <- exp(alpha + beta - total)
    first <- first + gamma[, 1]
    for (t in seq_along(obs)) {
      emitted[, obs[t]] <- emitted[, obs[t]] + gamma[, t]
      if (t > 1) {
        ahead <- log(model$emissionProbs[, obs[t]]) + beta[, t]
        moves <- moves + exp(outer(alpha[, t - 1], ahead, "+") + log(model$transProbs) - total)
      }
    }
  }
  # A row with no count keeps its values.
  divided <- function(counts, old) {
    counts[rowSums(counts) == 0, ] <- old[rowSums(counts) == 0, ]
    counts / rowSums(counts)
  }
  build(first / sum(first), divided(moves, model$transProbs), divided(emitted, model$emissionProbs))
}

trained <- build(first_start, first_transition, first_emission)
for (count in seq_len(updates)) trained <- update(trained)
cat(sprintf("trained-log-likelihood: %.15g\n", score(trained)))
print(trained[c("startProbs", "transProbs", "emissionProbs")])
"#,
};
