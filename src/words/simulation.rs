//! Simulate.

words! {
    process_title: "Move, then draw a symbol", "先转移，再生成符号";
    sequence_so_far: "The sequence so far", "已生成的序列";
    press_play: "Press Play, or step with → or PageDown.", "点击“播放”，或用 → 、PageDown 键逐步进行。";
    starts_in(state, chance): "Step 1: the process starts in {state} (chance {chance}). ", "第 1 步：过程从“{state}”开始（概率 {chance}）。";
    stays_in(step, state, chance): "Step {step}: it stays in {state} (chance {chance}). ", "第 {step} 步：停留在“{state}”（概率 {chance}）。";
    moves_to(step, from, to, chance): "Step {step}: it moves from {from} to {to} (chance {chance}). ", "第 {step} 步：从“{from}”转移到“{to}”（概率 {chance}）。";
    draws(state, symbol, chance): "{state} draws “{symbol}” (chance {chance}).", "“{state}”生成“{symbol}”（概率 {chance}）。";
    hidden: "Hidden", "隐藏";
    seen: "Seen", "可见";
    trial_run: "Your data is typed, so this is a trial run of the model.", "当前数据是手动输入的，所以这里是模型的一次试运行。";
    use_as_data: "Use as the data", "用作数据";
    first_steps(count): "Only the first {count} steps are played.", "仅播放前 {count} 步。";

    path_title: "How likely is a path of states?", "一条状态路径的概率是多少？";
    state_path: "Path", "路径";
    step_by_step: "Where is the chain at each step?", "每一步处于哪个状态？";
    step: "Step", "步";
    state_probability: "P(state), with nothing observed", "P(状态)，未给定任何观测";
    long_run: "In the long run", "长期行为";
    settles: "From any start, the chain settles to one stationary distribution, and the share of steps spent in each state closes in on it.",
        "无论从何处出发，链都会收敛到唯一的平稳分布，各状态所占的步数比例也趋近于它。";
    cycles(period): "The chain has one stationary distribution, but it goes round with period {period}, so only its average over time is sure to settle.",
        "链有唯一的平稳分布，但它以 {period} 为周期循环，因此只有时间平均一定收敛。";
    no_single_distribution(groups): "There is no single stationary distribution: the chain never leaves any of the groups {groups}, so where it ends depends on the one that it enters.",
        "不存在唯一的平稳分布：链一旦进入 {groups} 中的任何一组就不再离开，最终结果取决于它进入哪一组。";
    steps_simulated: "Steps simulated", "已模拟的步数";
    share_of_steps: "Share of steps in each state", "各状态所占的步数比例";
    stationary_share: "Stationary share", "平稳分布";
    simulated_share: "Simulated share", "模拟比例";
    mean_stay: "Mean stay", "平均停留步数";
    simulated_stay: "Simulated stay", "平均停留步数（模拟）";
    stay_formula: "A state that stays with chance a lasts 1 / (1 − a) steps on average.", "自转移概率为 a 的状态平均持续 1 / (1 − a) 步。";
}
