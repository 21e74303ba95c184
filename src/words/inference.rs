//! Evaluate and Decode.

use super::{Text, true_states};
use crate::jobs::track::Kind;

words! {
    paths_summed: "Paths through this sequence", "本序列求和的路径数";
    multiplications_both_ways: "Multiplications: forward / listing", "乘法次数：前向算法 / 穷举";
    every_path: "Every path", "穷举路径";
    sort_by: "Sort by", "排序";
    by_path: "path", "按路径";
    by_probability: "probability", "按概率";
    path: "Path", "路径";
    product: "Start, emit, move, emit, …", "初始、观测、转移、观测……";
    path_joint(noun): "P(path, {noun})", "P(路径, {noun})";
    path_posterior(noun): "P(path | {noun})", "P(路径 | {noun})";
    best_mark: "★\u{a0}best", "★\u{a0}最优";
    sum_of_paths(count): "All {count} paths", "全部 {count} 条路径";
    show_more(shown, all): "Show more ({shown} of {all})", "显示更多（{shown} / {all}）";
    too_many_paths(most): "Paths are listed for up to 12 observations and {most} paths. Here are some drawn from the posterior instead.",
        "观测不超过 12 个且路径不超过 {most} 条时才逐一列出。下面改为显示从后验分布中抽取的路径。";
    cost_title: "What each way costs", "两种算法的计算量";
    cost_formulas: "With N states and T observations, every path takes (2T − 1) Nᵀ multiplications, and the forward algorithm N + (T − 1) N (N + 1).",
        "设有 N 个状态、T 个观测，穷举需要 (2T − 1) Nᵀ 次乘法，前向算法只需 N + (T − 1) N (N + 1) 次。";
    forward_algorithm: "Forward algorithm", "前向算法";
    sequence_length: "Length of the sequence, T", "序列长度 T";
    multiplications: "Multiplications", "乘法次数";
    sampled_title: "Likely paths, and yours", "可能的路径与你的路径";
    paint_hint: "Click or drag along “Your path” to paint it. Each sample is drawn in proportion to its probability, given the observations.",
        "在“你的路径”上点击或拖动即可绘制。每条样本路径都按给定观测后的概率抽取。";
    paint_with: "Paint with", "画笔";
    start_from_viterbi: "Copy Viterbi’s", "复制维特比路径";
    sample_again: "Sample again", "重新抽样";
    your_path_score(noun): "ln P(your path, {noun})", "ln P(你的路径, {noun})";
    best_path_score(noun): "ln P(best path, {noun})", "ln P(最优路径, {noun})";
    best_path_probability(noun): "P(best path, {noun})", "P(最优路径, {noun})";
    viterbi_against_yours: "Viterbi’s path against yours", "维特比路径与你的相比";
    times_likelier(ratio): "{ratio} times likelier", "概率是你的 {ratio} 倍";
    as_good_as_viterbi: "Yours is as good", "与最优路径概率相同";
    path_impossible: "Yours is impossible", "你的路径不可能";

    models: "Models", "模型";
    numbered_model(number): "Model {number}", "模型 {number}";
    keep_a_copy: "Keep a copy of the model", "保存当前模型的副本";
    compare_hint: "Keep a copy, then edit the model on screen, and each sequence is scored under both.", "保存一个副本，再修改当前模型，每条序列就会在各模型下分别打分。";
    simulate_from_it: "Simulate from it", "用它生成数据";
    on_screen: "On screen", "当前模型";
    put_on_screen: "Put on screen", "设为当前模型";
    scores_title: "Which model claims the data?", "哪个模型最能解释数据？";
    log_likelihood_under(model): "ln P under {model}", "{model} 下的 ln P";
    winner: "Winner", "胜出";
    winner_of(sequence): "Winner of sequence {sequence}", "序列 {sequence} 的胜出模型";
    simulated_from: "Simulated from", "实际生成模型";
    won_by(model): "Sequences won by {model}", "{model} 胜出的序列";
    no_model: "none", "无";
    a_tie: "a tie", "并列";
    running_odds: "The evidence as it comes in", "证据的逐步累积";
    log_odds_against(model): "Log-odds against {model}", "相对于 {model} 的对数几率";

    timeline: "Timeline", "时间轴";
    timeline_hint: "Ctrl+wheel or pinch to zoom, drag to pan, click to open the trellis there", "Ctrl+滚轮或双指缩放，拖动平移，点击可在该处打开网格图";
    timeline_keys: "Timeline. Plus and minus zoom, and Shift with an arrow pans.", "时间轴。加号、减号键缩放，Shift 加方向键平移。";
    bar_key(first, last): "Bars rise from “{first}” to “{last}”", "竖条由低到高表示“{first}”到“{last}”";
    zoom_in: "Zoom in", "放大";
    zoom_out: "Zoom out", "缩小";
    zoom_all: "Show all", "显示全部";
    sample(number): "Sample {number}", "样本 {number}";
    smoothed(state, noun): "P({state} | all {noun})", "P({state} | 全部{noun})";
    filtered(state, noun): "P({state} | {noun} so far)", "P({state} | 至今的{noun})";
    is_right_on(decoder): "{decoder} is right on", "{decoder}的正确率";
    viterbi_path_is: "Viterbi path: ", "维特比路径：";
    viterbi_tie(position): "There is a tie: an equally probable path takes another state at position {position}. Ties go to the earlier state.",
        "出现并列：另一条概率相同的路径在位置 {position} 取不同的状态。并列时取排在前面的状态。";
    forbidden_move(from, earlier, to, later): "The most probable state at each step (γ) is {from} at position {earlier} and {to} at {later}, but A forbids that move. Those states make a path of probability 0, which Viterbi’s never is.",
        "逐时刻最可能的状态（γ）在位置 {earlier} 是“{from}”，在位置 {later} 是“{to}”，但 A 不允许这一转移。这些状态连成的路径概率为 0，而维特比路径不会如此。";
    three_decoders: "Three ways to decode", "三种解码方法";
    decoder_head: "Decoder", "方法";
    what_it_finds: "What it finds", "它求的是";
    its_answer: "Its answer", "结果";
    agreement_title: "Decoded against true states", "解码状态与真实状态对照";
    agreement_hint: "Rows are true, and columns decoded", "行为真实状态，列为解码状态";
    forecast: "Forecast", "预测";
    next_states(noun): "P(state | all {noun})", "P(状态 | 全部{noun})";
    next_symbols(noun): "P(symbol | all {noun})", "P(符号 | 全部{noun})";
}

cases! {
    decoder(Kind) {
        Kind::Stepwise => "Best state per step (γ)", "逐时刻最可能状态（γ）";
        Kind::FilteredState => "Filtered state", "滤波状态";
        _ => "Viterbi", "维特比";
    }
}

pub fn decoder_meaning(kind: Kind) -> Option<&'static str> {
    let meaning = match kind {
        Kind::Viterbi => Text("The most probable whole path", "概率最大的整条路径"),
        Kind::Stepwise => Text(
            "The most probable state at each step, given everything (smoothing)",
            "给定全部观测时，每一步最可能的状态（平滑）",
        ),
        Kind::FilteredState => Text(
            "The most probable state at each step, given the past only (filtering)",
            "只给定过去的观测时，每一步最可能的状态（滤波）",
        ),
        _ => return None,
    };
    Some(meaning.get())
}

/// A track's label. `state` is the one whose probability it shows.
pub fn track(kind: Kind, state: &str, noun: &str) -> String {
    match kind {
        Kind::Truth => true_states().into(),
        Kind::Viterbi | Kind::Stepwise | Kind::FilteredState => decoder(kind).into(),
        Kind::Sample(index) => sample(index + 1),
        Kind::Painted => Text("Your path", "你的路径").get().into(),
        Kind::Wrong => Text("wrong", "错误").get().into(),
        Kind::Forbidden => Text("forbidden move", "不允许的转移").get().into(),
        Kind::Counted => Text("counted", "计入的位置").get().into(),
        Kind::Smoothed => smoothed(state, noun),
        Kind::Filtered => filtered(state, noun),
        Kind::Observations => {
            noun.chars().take(1).flat_map(char::to_uppercase).chain(noun.chars().skip(1)).collect()
        }
    }
}
