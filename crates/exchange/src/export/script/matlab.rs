use super::Dialect;

pub(super) const DIALECT: Dialect = Dialect {
    comment: "%",
    assignment: "NAME = VALUE;",
    brackets: [["[", "]"], ["{", "}"], ["[ ...\n    ", "]"], ["{ ...\n    ", "}"]],
    between_rows: "; ...\n    ",
    line_break: ", ...\n    ",
    first_index: 1,
    quote: |name| format!("'{}'", name.replace('\'', "''").replace(char::is_control, " ")),
    preamble: "% From HMM Lab. It needs the Statistics and Machine Learning Toolbox.\n\n",
    decoding: r"
% MATLAB has no start distribution: it begins in state 1, before the first emission.
% So a silent state 1 is added, whose moves are the start distribution.
with_start = @(start, transition) [0, start; zeros(numel(start), 1), transition];
with_silence = @(emission) [zeros(1, size(emission, 2)); emission];
trans = with_start(start, transition);
emis = with_silence(emission);

best = offset;
for k = numel(sequences):-1:1
    obs = sequences{k};
    path = hmmviterbi(obs, trans, emis);
    best = best + sum(log(trans(sub2ind(size(trans), [1, path(1:end - 1)], path))));
    best = best + sum(log(emis(sub2ind(size(emis), path, obs))));
end
fprintf('viterbi-log-probability: %.15g\n', best);
fprintf('viterbi-path: %s\n', strjoin(states(path(1:min(end, 10000)) - 1), ','));

total = offset;
for k = 1:numel(sequences)
    [~, score] = hmmdecode(sequences{k}, trans, emis);
    total = total + score;
end
fprintf('log-likelihood: %.15g\n', total);
",
    training: r"
% The tolerance is never met, so hmmtrain makes every update and then warns that it stopped.
[trans, emis] = hmmtrain(sequences, with_start(first_start, first_transition), with_silence(first_emission), ...
    'Maxiterations', updates, 'Tolerance', realmin);
total = 0;
for k = 1:numel(sequences)
    [~, score] = hmmdecode(sequences{k}, trans, emis);
    total = total + score;
end
fprintf('trained-log-likelihood: %.15g\n', total);
disp(trans(1, 2:end));
disp(trans(2:end, 2:end));
disp(emis(2:end, :));
",
};
