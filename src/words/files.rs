//! Opening, pasting and exporting, and data that is text.

use super::limit;
use crate::ui::format;
use document::{Labelled, Text};
use exchange::export::csv::Steps;
use exchange::import::{Bins, Encoding, Format, Grouping, ImportError, Use};
use exchange::{json::JsonError, matrix::MatrixError};

words! {
    open: "Open", "打开";
    open_a_file: "Open a file", "打开文件";
    close: "Close", "关闭窗口";
    pasted_text: "Pasted text", "粘贴的文本";
    reading_file: "Reading the file", "正在读取文件";
    read_as: "Read as", "读取方式";
    sheet: "Sheet", "工作表";
    lines_apart: "Each line is a sequence", "每行是一条序列";
    has_header: "The first row is headings", "首行是表头";
    text_encoding: "Encoding", "编码";
    skip_lines: "Lines to skip", "跳过的行数";
    keep_first: "Most observations", "最多读取的观测数";
    column_number(number): "Column {number}", "第 {number} 列";
    observation_column: "Observation column", "观测所在列";
    grouped_as: "Sequences", "序列划分";
    no_column: "None", "无";
    one_for_each(column): "One for each {column}", "按“{column}”分组";
    numbers_become: "Numbers become", "数值处理";
    bin_count: "Bins", "区间数";
    cut_points: "Cut points", "分割点";
    preview: "The first sequences", "前几条序列";
    in_one_sequence(count): "{count} observations in one sequence.", "共 {count} 个观测，1 条序列。";
    in_sequences(count, sequences): "{count} observations in {sequences} sequences.", "共 {count} 个观测，{sequences} 条序列。";
    some_missing(count): " Unknown or empty, and so taken as missing: {count}.", "其中 {count} 个未知或为空，按缺失处理。";
    symbols_found(count, names): "Symbols ({count}): {names}.", "符号（{count} 个）：{names}。";
    states_found(count, names): "True states ({count}): {names}.", "真实状态（{count} 个）：{names}。";
    title_skipped(count): "Lines taken for a title: {count}.", "开头 {count} 行视为标题。";
    heading_skipped(name): "“{name}”, in the first row, was taken for a heading.", "首行的“{name}”视为表头。";
    gaps_skipped: "Empty rows were skipped; write ? for a missing observation.", "空行已跳过；缺失的观测请写成 ?。";
    lesson_ended: "The lesson has ended, so that it does not replace your file.", "课程已结束，以免覆盖你的文件。";
    back_to_own_work: "Go back to my work from before it", "回到课程开始前的内容";
    stray_row: "The first or last row has no observation, and would count as a missing one. If it holds units or a total, delete it from the file.",
        "第一行或最后一行没有观测，将按缺失处理。如果那是单位行或合计行，请从文件中删除。";
    strange_symbols(count, names): "Not among the model’s symbols ({count}): {names}.", "模型中没有的符号（{count} 个）：{names}。";
    new_model_counted: "The model is counted from the true states. It will score too well on the data that it was counted from: a fair test needs held-out data.",
        "模型由真实状态计数得到。它在这些数据上的成绩会偏高，公平的检验需要留出数据。";
    new_model_guessed: "The model starts as a random guess with two states, ready to train.", "模型从两个状态的随机初值开始，可直接训练。";
    new_model_unseen: "For words, and for held-out data with symbols of its own, it gets a symbol <unk> for the unseen and a pseudocount of 0.1.",
        "对于词语或含有新符号的留出数据，模型会增加表示未登录符号的 <unk>，并使用 0.1 的伪计数。";
    hold_out_last: "Sequences to hold out, from the end", "从末尾留出的序列数";
    held_out_meaning: "Held-out data is scored and decoded, and never trained on.", "留出数据只用于评分和解码，不参与训练。";
    held_out_unseen(count, name): "Its {count} symbols that the model lacks count as “{name}”.", "其中模型没有的 {count} 个符号按“{name}”处理。";
    missing_observation: "a missing observation", "缺失的观测";
    map_symbol(name, count): "“{name}” ({count}) becomes", "“{name}”（{count} 个）视为";
    map_others(count): "The other {count} become", "其余 {count} 种视为";
    use_this_data: "Use this data", "使用此数据";
    respelled(count, name, own): "Names that differ from the model’s only in spelling were taken for them ({count}), as “{name}” for “{own}”.",
        "有 {count} 个名称与模型只是写法不同，已对应到模型的名称，例如把“{name}”当作“{own}”。";

    not_opened(cause): "The file was not opened, and nothing was changed. {cause}", "文件未打开，现有内容没有改动。{cause}";
    unreadable_file: "The browser could not read it. Choose it again, or reload the page.", "浏览器无法读取它。请重新选择，或刷新页面。";
    file_empty: "Read this way, it holds no observations.", "按此方式读取，文件中没有观测。";
    file_not_text: "It is neither text nor an xlsx workbook. Save it as CSV, xlsx or UTF-8 text.", "它既不是文本，也不是 xlsx 工作簿。请另存为 CSV、xlsx 或 UTF-8 文本。";
    file_encoding(line): "Line {line} is not in the chosen encoding. Choose another, or save the file as UTF-8 text or xlsx.",
        "第 {line} 行不符合所选编码。请换一种编码，或把文件另存为 UTF-8 文本或 xlsx。";
    file_workbook: "It is a zip archive, but not a readable xlsx workbook.", "它是 zip 压缩包，但不是可读取的 xlsx 工作簿。";
    file_cells(line, found, expected): "Line {line} should have {expected} cells, and has {found}.", "第 {line} 行有 {found} 项，应为 {expected} 项。";
    file_quote(line): "On line {line}, a quotation mark is not closed or a cell runs over several lines.", "第 {line} 行的引号没有闭合，或某个单元格跨了多行。";
    file_number(line, text): "On line {line}, “{text}” is not a number.", "第 {line} 行的“{text}”不是数字。";
    file_ambiguous(line, text): "On line {line}, the comma in “{text}” may mark thousands or decimals. Save the numbers without it.",
        "第 {line} 行“{text}”中的逗号既可能是千位分隔符，也可能是小数点。请去掉后再保存。";
    file_cuts: "Cut points must be numbers, with spaces between them.", "分割点必须是以空格分隔的数字。";
    file_no_state(line, text): "On line {line}, “{text}” has no true state.", "第 {line} 行的“{text}”没有真实状态。";
    file_no_id(line): "Line {line} does not say which sequence it belongs to.", "第 {line} 行没有注明所属的序列。";
    json_syntax(line, column): "Its JSON is damaged at line {line}, column {column}.", "它的 JSON 在第 {line} 行第 {column} 列有误。";
    json_other: "It is JSON, but lacks \"format\": \"hmm-lab\".", "它是 JSON，但缺少 \"format\": \"hmm-lab\"。";
    json_value(key): "Its “{key}” cannot be read.", "无法读取它的“{key}”。";

    not_pasted(cause): "Nothing was pasted. {cause}", "未粘贴任何内容。{cause}";
    no_numbers: "No row of numbers was found.", "没有找到成行的数字。";
    abridged: "The matrix was printed with “...” or a common factor. Print it in full.", "矩阵中含有“...”或公因子，请完整输出后再复制。";
    several_matrices: "It holds several matrices. Paste one at a time.", "其中有多个矩阵，请逐个粘贴。";
    empty_cell(row): "Row {row} has an empty cell. Write 0 there.", "第 {row} 行有空单元格，请填入 0。";
    ragged(row, found, expected): "Row {row} has {found} numbers, and row 1 has {expected}.", "第 {row} 行有 {found} 个数，而第 1 行有 {expected} 个。";
    stray_text(row, text): "In row {row}, “{text}” is not a number.", "第 {row} 行的“{text}”不是数字。";
    block_misfit(height, width, rows, columns): "Nothing was pasted. A block of {height} × {width} does not fit here, in a table of {rows} × {columns}.",
        "未粘贴任何内容。{height} × {width} 的数据块无法放入这个 {rows} × {columns} 表格的此处。";
    resize_model: "Resize the model to fit", "调整模型大小以容纳";
    other_labels(names): "The labels ({names}) are not the model’s names, so the numbers went in by position.", "标签（{names}）与模型的名称不同，数字已按位置填入。";
    use_labels: "Use them as names", "用作名称";

    export: "Export", "导出";
    everything: "Everything", "全部内容";
    save_document: "Save as JSON", "保存为 JSON";
    save_a_file: "Save a file", "保存文件";
    reopens: "Open reads it back.", "可通过“打开”重新载入。";
    export_waits: "Tables and scripts wait until the model and the data are complete.", "模型和数据完整后才能导出表格和脚本。";
    tables_as_csv: "Tables, as CSV", "表格（CSV）";
    training_history: "Training history", "训练记录";
    scripts: "A script", "脚本";
    script_decodes: "It works out the likelihood and the Viterbi path.", "脚本会算出似然和维特比路径。";
    script_trains: "It works out the likelihood and the Viterbi path, and repeats the best run of training.", "脚本会算出似然和维特比路径，并重现最好的一次训练。";
    script_cannot_train: "It works out the likelihood and the Viterbi path. It repeats training only when that is finished, plain Baum-Welch: no pseudocount, held cell or missing observation.",
        "脚本会算出似然和维特比路径。只有已结束的普通 Baum-Welch 训练（无伪计数、固定项和缺失观测）才会被重现。";
    matrices: "π, A and B", "π、A 和 B";
    save_latex: "Save as LaTeX", "保存为 LaTeX";
    pictures: "Pictures on screen", "当前页面的图";
    save_as(title, format): "{title} as {format}", "把“{title}”保存为 {format}";
    nothing_to_decode(position, sequence): "The data is impossible from position {position} of sequence {sequence}, so there is nothing to decode.",
        "数据从序列 {sequence} 的位置 {position} 起不可能出现，无法解码。";

    as_text: "Decoded text", "解码后的文本";
    new_sentence: "A new sentence", "新句子";
    not_a_symbol(name): "“{name}” is not one of the model’s symbols.", "“{name}”不是模型的符号。";
    unseen_count(count): "Never seen before, and judged by their neighbours: {count}.", "有 {count} 个未登录项，依据上下文判断。";
    text_impossible(name, position): "“{name}”, at position {position}, is impossible under this model. Count with a pseudocount to allow it.",
        "位置 {position} 的“{name}”在此模型下不可能出现。计数时加入伪计数即可避免。";
    held_out_title: "Held-out data", "留出数据";
    held_out_score: "ln P(held-out data)", "ln P(留出数据)";
    held_out_zero(position, sequence): "It is impossible under this model from position {position} of sequence {sequence}. Learn with a pseudocount to allow it.",
        "在此模型下，它从序列 {sequence} 的位置 {position} 起不可能出现。学习时加入伪计数即可避免。";
    sent_to(name): "Unseen, and read as {name}", "未登录，按 {name} 处理";
    remove_held_out: "Remove the held-out data", "删除留出数据";
}

cases! {
    file_format(Format) {
        Format::Symbols => "The model’s symbols", "模型的符号";
        Format::Names => "Names between spaces or commas", "以空格或逗号分隔的名称";
        Format::Table => "A table (CSV, TSV, word and tag)", "表格（CSV、TSV、词与标记）";
        Format::Fasta => "FASTA", "FASTA";
        Format::Text(Text::Letters) => "Text: letters only", "文本：仅字母";
        Format::Text(Text::Characters) => "Text: by character", "文本：按字符";
        Format::Text(Text::Words) => "Text: by word", "文本：按单词";
        Format::Text(Text::Segmented) => "Segmented Chinese (B, M, E, S)", "已分词的中文（B、M、E、S）";
        Format::Tagged => "word/TAG word/TAG", "词/标记 词/标记";
        Format::Conllu => "CoNLL-U", "CoNLL-U";
    }
    encoding(Encoding) {
        Encoding::Unicode => "UTF-8 or UTF-16", "UTF-8 或 UTF-16";
        Encoding::Gb18030 => "Chinese (GBK)", "简体中文（GBK）";
        Encoding::Windows1252 => "Western (Windows-1252)", "西欧（Windows-1252）";
    }
    grouping(Grouping) {
        Grouping::BetweenEmptyRows => "Between empty rows", "以空行分隔";
        Grouping::EachRow => "One in each row", "每行一条";
        _ => "One in all", "整表一条";
    }
    binning(&Bins) {
        Bins::None => "symbols, as they are", "原样作为符号";
        Bins::EqualCounts(_) => "bins of equal count", "等频分箱";
        Bins::EqualWidths(_) => "bins of equal width", "等宽分箱";
        Bins::At(_) => "bins that I choose", "自定义分箱";
    }
    purpose(&Use) {
        Use::NewModel { .. } => "With a new model", "建立新模型";
        Use::Mapped(_) => "With this model", "用于当前模型";
        Use::HeldOut => "As held-out data", "作为留出数据";
    }
    exported_steps(Steps) {
        Steps::Sequences => "Sequences", "序列";
        Steps::Paths => "Viterbi paths", "维特比路径";
        Steps::Posteriors => "Posteriors", "后验概率";
    }
}

pub fn data_size(Labelled { sequences, .. }: &Labelled) -> String {
    let (count, missing) = (format::count(sequences.values().len()), sequences.missing());
    let size = if sequences.len() == 1 {
        in_one_sequence(count)
    } else {
        in_sequences(count, format::count(sequences.len()))
    };
    if missing == 0 { size } else { size + &some_missing(format::count(missing)) }
}

pub fn import_error(error: &ImportError) -> String {
    match error {
        ImportError::Empty => file_empty().into(),
        ImportError::NotText => file_not_text().into(),
        ImportError::Encoding { line } => file_encoding(line),
        ImportError::Workbook => file_workbook().into(),
        ImportError::OverLimit(over) | ImportError::Json(JsonError::OverLimit(over)) => limit(*over),
        ImportError::Cells { line, expected, found } => file_cells(line, found, expected),
        ImportError::OpenQuote { line } => file_quote(line),
        ImportError::NotANumber { line, text } => file_number(line, text),
        ImportError::AmbiguousNumber { line, text } => file_ambiguous(line, text),
        ImportError::BadCuts => file_cuts().into(),
        ImportError::NoState { line, text } => file_no_state(line, text),
        ImportError::NoSequenceId { line } => file_no_id(line),
        ImportError::Json(JsonError::Syntax { line, column }) => json_syntax(line, column),
        ImportError::Json(JsonError::OtherFormat) => json_other().into(),
        ImportError::Json(JsonError::NewerVersion(version)) => super::link_newer(version),
        ImportError::Json(JsonError::BadValue(key)) => json_value(key),
    }
}

pub fn matrix_error(error: &MatrixError) -> String {
    not_pasted(match error {
        MatrixError::NoNumbers => no_numbers().into(),
        MatrixError::Abridged => abridged().into(),
        MatrixError::Several => several_matrices().into(),
        MatrixError::EmptyCell { row } => empty_cell(row + 1),
        MatrixError::Ragged { row, expected, found } => ragged(row + 1, found, expected),
        MatrixError::NotANumber { row, text } => stray_text(row + 1, text),
        MatrixError::OverLimit(over) => limit(*over),
    })
}
