//! Learn.

use super::Text;
use document::{Approach, Init};
use hmm::learn::{Guess, Method, StopRule};

words! {
    start_from: "Start from", "起点";
    random_guesses(count): "{count} random guesses", "{count} 个随机初值";
    train: "Train", "训练";
    resume: "Resume", "继续";
    cancel: "Cancel", "取消";
    e_step: "E step", "E 步";
    m_step: "M step", "M 步";
    use_as_model: "Use as the model", "用作模型";
    long_job(seconds): "This link asks for training that may take about {seconds} seconds. Press Train to start it.", "此链接要求的训练可能需要约 {seconds} 秒。点击“训练”开始。";
    long_study(seconds): "This may take about {seconds} seconds.", "这可能需要约 {seconds} 秒。";
    work_it_out: "Work it out", "开始计算";

    lower_score: "Lower ln P", "ln P 较低";
    higher_score: "Higher ln P", "ln P 较高";
    more_settings: "More settings", "更多设置";
    restarts: "Guesses", "初值个数";
    training_seed: "Seed of the guesses", "初值的种子";
    kinds_of_start: "Kinds of guess, in turn:", "轮流使用的初值类型：";
    stop_when: "Stopping rule", "停止准则";
    most_updates: "Most updates", "最多更新次数";
    pseudocount: "Pseudocount", "伪计数";
    train_live: "Train again after every edit", "每次修改后自动重新训练";
    hold_fixed: "Hold fixed:", "固定不变：";
    single_cells: "Single cells", "单个参数";
    click_to_hold: "Click a cell to hold or free it", "点击单元格以固定或释放";
    holding_needs_same_size: "Nothing is held while the guesses have another number of states than the model.", "初值的状态数与模型不同时，不固定任何参数。";
    your_guess: "Your starting guess", "你的初始猜测";
    copy_the_model: "Reset to the model", "重置为当前模型";
    only_two_cells: "Only the landscape’s two cells are being trained.", "当前只训练似然曲面的两个参数。";
    train_every_cell: "Train every cell", "训练全部参数";

    convergence: "Convergence", "收敛过程";
    press_train: "Press Train to learn π, A and B from the observations alone. Your model stays as it is.", "点击“训练”，仅凭观测学习 π、A 和 B。你的模型不会被改动。";
    drag_to_replay: "Drag along the chart to replay any run", "在图上拖动，可回放任一次训练";
    update: "Update", "更新次数";
    updates: "Updates", "更新次数";
    other_runs: "Other runs", "其他训练";
    numbered_run(run): "Run {run}", "第 {run} 次训练";
    best_run(run): "Run {run}, the best", "第 {run} 次训练（最优）";
    run_at(run, update, last): "Run {run}, update {update} of {last}", "第 {run} 次训练，第 {update} / {last} 次更新";
    run_title(run, kind, updates): "Run {run}: {kind} start, {updates} updates", "第 {run} 次训练：{kind}初值，{updates} 次更新";
    its_log_likelihood: "Its ln P(observations)", "对应的 ln P(观测)";
    true_model_line: "The model that made the data", "生成数据的模型";
    single_state_line: "One state only", "只有一个状态";
    penalised(objective): "{objective} + pseudocount penalty", "{objective} + 伪计数惩罚项";
    per_sequence(objective): "{objective}, per sequence", "{objective}，按序列平均";

    learned_model: "What was learned", "学到的模型";
    learned: "Learned", "学习结果";
    true_model: "True model", "真实模型";
    your_model: "Your model", "你的模型";
    score_at(run, update): "Run {run} at update {update}", "第 {run} 次训练，更新 {update} 次后";
    runs_at_best: "Runs that reached the best", "达到最优的次数";
    largest_error: "Largest error in A and B", "A、B 的最大误差";
    largest_change: "Furthest from your A and B", "与你的 A、B 的最大差";
    optima: "Where the runs ended", "各次训练的终点";
    runs: "Runs", "训练";
    what_it_found: "Symbols that each state favours", "各状态偏好的符号";
    stuck: "Stuck: no better than a single state", "停滞：不比单一状态更好";

    stopped_improving(run, updates): "Run {run} stopped improving after {updates} updates.", "第 {run} 次训练在 {updates} 次更新后不再提升。";
    made_updates(run, updates): "Run {run} stands at update {updates}, as asked.", "第 {run} 次训练已按要求完成 {updates} 次更新。";
    hit_the_cap(run, updates): "Run {run} hit the cap of {updates} updates while still improving: it has not converged.", "第 {run} 次训练达到 {updates} 次更新的上限时仍在提升，尚未收敛。";
    run_more(updates): "Run {updates} more", "再更新 {updates} 次";
    identical_states(first, second): "{first} and {second} are identical: they emit alike, so the data gives EM no reason to pull them apart. A uniform start does this.",
        "“{first}”与“{second}”完全相同：二者的观测概率一样，EM 无从把它们分开。均匀初值就会如此。";
    no_better_than_one: "This run is no better than a single state, allowing for its extra parameters. It is stuck, or there is too little data.",
        "考虑到多出的参数，这次训练并不比单一状态更好：要么陷入了停滞，要么数据太少。";
    smoothed_flat: "This run is no better than a single state. Pseudocounts pull every row towards uniform, and may outweigh the data.",
        "这次训练并不比单一状态更好。伪计数会把每一行拉向均匀分布，可能压过了数据。";
    drop_pseudocounts: "Train without pseudocounts", "去掉伪计数";
    starting_guess: "Starting guess", "初值";
    bound_is_baum_welch: "This is the update that Baum-Welch would make from here. Viterbi training has no such guarantee for ln P.",
        "这里画的是 Baum-Welch 从此处出发的更新。维特比训练对 ln P 没有这样的保证。";
    held_out_impossible: "Some held-out data has probability 0, because training never saw its like. Pseudocounts, under More settings, avoid that.",
        "部分留出数据的概率为 0，因为训练时从未见过类似情形。可在“更多设置”中加入伪计数来避免。";
    total_score: "ln P of all the data", "全部数据的 ln P";
    try_random_starts: "Try random guesses", "改用随机初值";
    unused_state(state): "{state} is never used.", "“{state}”从未被用到。";
    try_fewer_states: "Try one state fewer", "减少一个状态";
    row_kept(row): "{row} got no count, so it kept its values.", "{row}没有任何计数，因此保持原值。";
    start_collapsed(state): "π collapsed to {state}. One sequence has only one first step, so the likeliest π is certain of it.",
        "π 坍缩到了“{state}”。一条序列只有一个起点，所以似然最大的 π 会把全部概率分给该状态。";
    hold_start: "Hold π fixed", "固定 π";
    frozen_zeros(count): "Cells that start at 0 get no count and can never move. This start has {count}.", "初值为 0 的参数得不到计数，永远不会改变。此初值中有 {count} 个。";
    unseen_symbols(symbols): "The data never shows {symbols}, so that now has probability 0, and new data with it would be impossible.",
        "数据中从未出现 {symbols}，其概率已变为 0，含有它的新数据将被判为不可能。";
    add_pseudocounts: "Add pseudocounts", "加入伪计数";
    likelihood_fell: "ln P fell along the way. That is allowed here: what this run climbs is the solid curve, which never falls.", "ln P 途中有所下降。这里是正常的：此次训练优化的是实线，而实线从不下降。";
    fits_noise(excess): "This beats the true model by {excess} in total ln P and yet differs from it: it fits the noise in this sample too.",
        "它的总 ln P 比真实模型高 {excess}，参数却与之不同：它把这份样本中的噪声也拟合了。";
    equally_good(run, gap): "Run {run} fits about as well with entries that differ by up to {gap}. This data cannot tell these different models apart.",
        "第 {run} 次训练拟合得几乎同样好，参数却相差多达 {gap}。这份数据无法区分这些不同的模型。";
    look_at_run(run): "Look at run {run}", "查看第 {run} 次训练";

    count_and_divide: "Count, then divide", "先计数，再相除";
    counting_needs_truth: "Counting needs the true states. Simulate the data, or add them in the data bar.", "计数需要真实状态。请模拟数据，或在数据栏中添加真实状态。";
    start_counted_from: "π from", "π 取自";
    first_states: "first states", "各序列的首个状态";
    all_steps: "overall frequencies", "总体频率";
    one_first_state: "One sequence has one first state, so each entry of π is 0 or 1. Overall frequencies avoid that. Click a count to see the steps behind it.",
        "一条序列只有一个起始状态，所以 π 的各项非 0 即 1；改用总体频率可避免。点击任一计数可查看对应的位置。";
    click_a_count: "Click a count to see the steps behind it.", "点击任一计数可查看对应的位置。";
    steps_behind_count: "The steps behind this count", "这个计数来自哪些位置";
    counted_score: "ln P under the counted model", "计数所得模型下的 ln P";
    counts: "Counts", "计数";
    expected_counts: "Expected counts", "期望计数";
    counts_divided: "Divided by each row’s total", "除以各行之和";
    count: "count", "计数";
    row_total: "row total", "该行之和";
    event_start(state): "start in {state}", "始于{state}";
    event_move(from, to): "{from} to {to}", "{from}到{to}";
    event_emit(state, symbol): "{state} shows {symbol}", "{state}生成{symbol}";
    explain_count: "How often this happens along the Viterbi path, taken as if it were the truth.", "把维特比路径当作真实路径时，此事件出现的次数。";
    explain_expected_count: "How often this happens, on average over all paths, each weighted by its probability given the observations.", "此事件在所有路径上的平均出现次数，各路径按给定观测后的概率加权。";
    explain_ratio: "How often this happened, out of all the times that it could have.", "此事件发生的次数，占它有机会发生的总次数的比例。";
    explain_shared_ratio: "The row’s free cells share what its held cells leave, in proportion to their counts.", "该行中未固定的参数按计数比例分配固定参数余下的概率。";
    explain_held: "This cell is held fixed.", "此参数固定不变。";
    explain_no_count: "This cell has no division of its own: its row has no count and keeps its values, or it keeps its proportion to its row-mates.",
        "此参数不由除法得到：或是该行没有计数而保持原值，或是它与同行参数保持原有比例。";
    e_step_title: "E step: count", "E 步：计数";
    m_step_title: "M step: divide", "M 步：相除";
    present_model: "Present model", "当前参数";
    e_step_soft(update): "The states are hidden, so the model at update {update} counts every path by its probability. Press M step to divide.",
        "状态是隐藏的，所以第 {update} 次更新的模型按概率对每条路径计数。点击“M 步”进行相除。";
    e_step_hard(update): "The states are hidden, so the model at update {update} counts along its Viterbi path. Press M step to divide.",
        "状态是隐藏的，所以第 {update} 次更新的模型沿维特比路径计数。点击“M 步”进行相除。";
    m_step_story(update): "Dividing each count by its row’s total, with any pseudocounts added, gives the model at update {update}. Press E step to count again.",
        "把每个计数（含伪计数）除以所在行之和，就得到第 {update} 次更新的模型。点击“E 步”再次计数。";

    model_at_update: "The model at this update", "此次更新时的模型";
    its_decoding: "How this model reads the data", "此模型如何解读数据";
    parameter_paths: "How the parameters moved", "参数的变化轨迹";
    row: "Row", "行";
    probability: "Probability", "概率";
    true_value: "True value", "真实值";

    bound_title: "The likelihood and EM’s lower bound", "似然与 EM 的下界";
    bound_story: "By Jensen’s inequality, the E step gives a curve that never exceeds the likelihood and touches it at the old parameters. The M step goes to that curve’s top, so the likelihood cannot fall.",
        "根据 Jensen 不等式，E 步给出一条处处不高于似然、且在旧参数处与之相切的曲线。M 步走到这条曲线的最高点，因此似然不会下降。";
    lower_bound: "Lower bound", "下界";
    old_parameters: "They touch", "二者相切";
    bound_top: "Top of the bound", "下界的最高点";
    new_parameters: "After the update", "更新之后";
    along_the_update: "Old parameters (0) to new (1)", "旧参数（0）到新参数（1）";
    bound_gains(from, to, promised, actual): "From update {from} to {to}, the bound promises a gain of {promised}, and the real gain is {actual}. The slider above chooses the update.",
        "从第 {from} 次到第 {to} 次更新，下界保证提升 {promised}，实际提升 {actual}。可用上方的滑块选择哪一次更新。";
    landscape_title: "The likelihood over two cells", "两个参数上的似然";
    landscape_story: "Lighter is likelier. The two cells’ row-mates keep their proportions, and everything else is as in your model. Click anywhere to train just these two from there.",
        "颜色越亮，似然越大。与这两个参数同行的参数保持原有比例，其余与你的模型相同。点击任意位置，即从那里开始只训练这两个参数。";
    landscape_needs_two_rows: "Choose two cells from different rows.", "请选择位于不同行的两个参数。";
    landscape_at(x, y): "ln P at ({x}, {y})", "({x}, {y}) 处的 ln P";
    across: "Across", "横轴";
    up: "Up", "纵轴";
    training_path: "Training’s path", "训练轨迹";
    where_it_ended: "Where it ended", "终点";

    up_to_states: "Up to", "最多状态数";
    selection_method(starts, cap): "Each size is trained on the first four fifths of the data, as the best of {starts} guesses with up to {cap} updates. The last fifth is held out.",
        "每种状态数都用前五分之四的数据训练，取 {starts} 个初值中最好的一个，至多更新 {cap} 次。最后五分之一留作检验。";
    number_of_states: "States", "状态数";
    free_parameters: "Free parameters", "自由参数";
    per_observation: "ln P per observation", "平均每个观测的 ln P";
    lower_is_better: "AIC and BIC (lower is better)", "AIC 与 BIC（越低越好）";
    training_data: "Training ln P", "训练集 ln P";
    held_out_data: "Held-out ln P", "留出集 ln P";
    picks(criterion): "States picked by {criterion}", "{criterion} 选出的状态数";
    error_title: "More data, less error", "数据越多，误差越小";
    error_needs_truth: "The error is measured against the true model, so this needs simulated data.", "误差是相对真实模型而言的，因此需要模拟数据。";
    observations_used: "Observations used", "使用的观测数";
    method: "Method", "方法";
    counts_along: "Counts along", "计数依据";
    methods_story: "Counting sees the true states, and is as good as learning can hope to be. Baum-Welch climbs ln P. Viterbi training climbs ln P(best path, observations), so it is quicker and often further off.",
        "计数法能看到真实状态，代表了学习所能期望的最好水平。Baum-Welch 优化 ln P；维特比训练优化 ln P(最优路径, 观测)，更快，但偏差往往更大。";
}

cases! {
    approach(Approach) {
        Approach::Iterate(Method::BaumWelch) => "Baum-Welch", "Baum-Welch";
        Approach::Iterate(Method::Viterbi) => "Viterbi training", "维特比训练";
        Approach::Count => "Count from true states", "按真实状态计数";
    }
    approach_counts(Approach) {
        Approach::Iterate(Method::BaumWelch) => "every path, by its probability", "所有路径，按概率加权";
        Approach::Iterate(Method::Viterbi) => "the best path", "最优路径";
        Approach::Count => "the true path", "真实路径";
    }
    guess_kind(Guess) {
        Guess::Sticky => "sticky", "偏向停留";
        Guess::Switching => "switching", "偏向切换";
        Guess::Random => "plain random", "完全随机";
        Guess::NearUniform => "nearly uniform", "接近均匀";
    }
    stop_rule(StopRule) {
        StopRule::Patient => "Patient", "稳健准则";
        StopRule::Classic => "Classic", "经典准则";
        StopRule::Never => "Only the cap", "固定次数";
    }
    stop_rule_meaning(StopRule) {
        StopRule::Patient => "A run stops once ten updates in a row each gain under 10⁻⁸ per observation, and the gains are not growing.",
            "连续十次更新中，平均每个观测的提升都小于 10⁻⁸ 且提升不再增大时停止。";
        StopRule::Classic => "A run stops once five updates in a row each gain under 0.003 in mean ln P per sequence.", "连续五次更新中，平均每条序列的 ln P 提升都小于 0.003 时停止。";
        StopRule::Never => "Every run makes the most updates allowed.", "每次训练都更新到上限为止。";
    }
    best_score(bool) {
        true => "Best ln P per sequence", "最优 ln P（按序列平均）";
        false => "Best ln P", "最优 ln P";
    }
}

pub fn init(init: Init, restarts: usize) -> String {
    match init {
        Init::Model => Text("the model", "当前模型").get().into(),
        Init::Guess => Text("a guess that I edit", "自定义初值").get().into(),
        Init::Random if restarts == 1 => Text("a random guess", "1 个随机初值").get().into(),
        Init::Random => random_guesses(restarts),
    }
}

pub fn run_label(run: usize, is_best: bool) -> String {
    if is_best { best_run(run) } else { numbered_run(run) }
}

pub fn e_step_story(method: Method, update: usize) -> String {
    if method == Method::BaumWelch { e_step_soft(update) } else { e_step_hard(update) }
}

pub fn objective(method: Method, is_penalised: bool, is_per_sequence: bool) -> String {
    let noun = super::observations();
    let plain =
        if method == Method::BaumWelch { format!("ln P({noun})") } else { super::best_path_score(noun) };
    let whole = if is_penalised { penalised(plain) } else { plain };
    if is_per_sequence { per_sequence(whole) } else { whole }
}
