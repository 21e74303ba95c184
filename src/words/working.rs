//! The trellis and its explanations.

use document::Notation;

words! {
    trellis: "Trellis", "网格图";
    trellis_keys: "Trellis. Left and right step, up and down choose a state, and space plays.", "网格图。左右键逐步计算，上下键选择状态，空格键播放。";
    step_by: "Step by", "步进";
    by_cell: "cell", "逐格";
    by_column: "column", "逐列";
    step_of(done, total): "Step {done} of {total}.", "第 {done} 步，共 {total} 步。";
    click_a_cell: "Click one to see where it comes from.", "点击任一格，查看它的来历。";
    cells_are(what): "Cells hold {what}. ", "格中数值为 {what}。";
    moves_are_xi: "Moves are as thick as their ξ, and cells hold the γ that they add up to. ", "连线越粗 ξ 越大，格中数值是它们相加得到的 γ。";
    scaled(letter): "{letter}, scaled", "{letter}（已缩放）";
    explain_total: "Explain the total", "解释最终结果";
    show_as: "Show as", "显示为";
    digits: "Digits", "位数";
    tie_mark: " (tie)", "（并列）";
    xi_table(from, to): "ξ: from position {from} (row) to {to} (column)", "ξ：从位置 {from}（行）到位置 {to}（列）";
    xi_needs_two: "ξ is about moves, so it needs at least two observations.", "ξ 描述的是转移，至少需要两个观测。";
    fractions_too_long(most): "Fractions are shown for up to {most} observations; these are decimals.", "观测不超过 {most} 个时才显示分数，此处显示的是小数。";
    underflowed: "In plain floats the result has sunk to 0, or sticks just above it. Unless the data is impossible, that is underflow: a float holds nothing below about 5 × 10⁻³²⁴. Logarithms go on.",
        "用普通浮点数算得的结果已降为 0，或停在最小值上。只要数据并非不可能，这就是下溢：浮点数无法表示小于约 5 × 10⁻³²⁴ 的数。改用对数即可继续。";
    where_from: "Where this number comes from", "这个数从何而来";
    copy_latex: "Copy as LaTeX", "复制为 LaTeX";
    copy_solution: "Copy the whole solution", "复制完整解答";
    press_to_begin: "Nothing is worked out yet. Press Play, → or PageDown.", "尚未开始计算。请点击“播放”，或按 → 、PageDown 键。";
    best_path: "best path", "最优路径";

    explain_first(state): "The chance of starting in {state}", "从“{state}”开始的概率";
    explain_alpha(step, state): "The chance of the first {step} observations and of ending in {state}: add up every road that leads here",
        "出现前 {step} 个观测且此时处于“{state}”的概率：把通向这里的各条路相加";
    explain_delta(step, state, winner): "The best path that explains the first {step} observations and ends in {state}: keep only the best road here, which comes from {winner} (ψ)",
        "解释前 {step} 个观测且止于“{state}”的最优路径：只保留通向这里最好的一条路，它来自“{winner}”（ψ）";
    then_emits(state, symbol): "; then {state} must produce “{symbol}”.", "；然后“{state}”还须生成“{symbol}”。";
    nothing_observed: "; nothing was observed here, so there is no emission to multiply by.", "；此处观测缺失，因此不乘观测概率。";
    explain_last_beta: "Nothing is left to observe after the last step, and that has probability 1.", "最后一步之后不再有观测，其概率为 1。";
    explain_beta(step, state, symbol): "The chance of everything after position {step}, given {state} there: for each next state, move to it, produce “{symbol}” and explain the rest.",
        "已知位置 {step} 处于“{state}”时，其后全部观测的概率：对每个下一状态，转移过去、生成“{symbol}”，再解释余下部分。";
    explain_gamma(step, state, noun): "P({state} at position {step} | all {noun}): the paths through this cell, as a share of all paths.",
        "P(位置 {step} 为“{state}” | 全部{noun})：经过这一格的路径在所有路径中所占的比例。";
    explain_xi(step, from, to, noun): "P({from} at position {step}, then {to} | all {noun}): the paths that make this move, as a share of all paths.",
        "P(位置 {step} 为“{from}”，随后为“{to}” | 全部{noun})：包含这次转移的路径在所有路径中所占的比例。";
    explain_forward_total: "The sequence must end in some state, so add up the last column.", "序列总要止于某个状态，所以把最后一列相加。";
    explain_backward_total: "Start in each state, produce the first observation and explain the rest. The sum is the same as the forward algorithm’s.",
        "从每个状态出发，生成第一个观测，再解释余下部分。其和与前向算法的结果相同。";
    explain_best_total(winner): "The largest value of the last column: the best path ends in {winner}.", "取最后一列的最大值：最优路径止于“{winner}”。";
    explain_backtrace(later, state, earlier, winner): "Backtrace: the best path is in {state} at position {later}, whose back-pointer says {winner} for position {earlier}.",
        "回溯：最优路径在位置 {later} 处于“{state}”，其回溯指针表明位置 {earlier} 是“{winner}”。";
    tie_between(states): " There is a tie between {states}, and the earlier state is taken.", "{states} 并列，取排在前面的状态。";
    explain_scaled: " Each column is divided by c, the chance of its observation given the earlier ones, so nothing underflows.",
        "每一列都除以 c（给定之前的观测时该观测的概率），因此不会下溢。";
    no_path_arrives: "No path with any probability arrives here.", "没有任何概率非零的路径到达这里。";
    undefined_for_zero: "This is undefined, because the probability of the observations is 0.", "观测的概率为 0，因此该值没有定义。";
}

cases! {
    notation(Notation) {
        Notation::Decimal => "Decimals", "小数";
        Notation::Fraction => "Fractions", "分数";
        Notation::Scaled => "Scaled", "缩放值";
        Notation::Logarithm => "Logarithms", "对数";
        Notation::Float => "Plain floats", "普通浮点数";
    }
}

pub fn cells_hold(letter: &str, notation: Notation, is_xi: bool) -> String {
    match notation {
        _ if is_xi => moves_are_xi().into(),
        Notation::Logarithm => cells_are(format!("ln {letter}")),
        Notation::Scaled if letter != "γ" => cells_are(scaled(letter)),
        _ => cells_are(letter),
    }
}
