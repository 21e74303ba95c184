use document::link;
use exchange::{export::latex, matrix, matrix::MatrixError};
use hmm::{Cell, Table};

fn values(text: &str) -> Vec<Vec<f64>> {
    let block = matrix::read(text).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    block
        .rows
        .iter()
        .map(|row| row.iter().map(|cell| document::number::float(cell).unwrap()).collect())
        .collect()
}

#[test]
fn every_source_gives_the_same_matrix() {
    for text in [
        "0.5\t0.25\t0.25\r\n0\t0.1\t0.9\r\n",
        "\tx\ty\tz\nthe first\t50%\t25%\t25%\nsecond\t0\t0,1\t0,9",
        "\t1\t2\t3\n1\t0.5\t0.25\t0.25\n2\t0\t0.1\t0.9",
        "0,5;0,25;0,25\n0;0,1;0,9",
        "0.5,0.25,0.25\n0,0.1,0.9",
        "０．５，０．２５，０．２５；０，０．１，０．９",
        ".5 .25 .25; 0 .1 .9",
        "[[0.5  0.25\n  0.25]\n [0.   0.1  0.9 ]]",
        "B = np.array([[5.0e-01, 0.25, 0.25],\n       [0.  , 0.1 , 0.9 ]], dtype=float32)",
        "[[np.float64(0.5), 0.25, 0.25], [0, 0.1, 0.9]]",
        "B = [1/2, 1/4, 1/4; 0 .1 .9];",
        "B =\n\n    0.5000    0.2500    0.2500\n         0    0.1000    0.9000\n",
        "B =\n  Columns 1 through 2\n  0.5  0.25\n  0  0.1\n  Column 3\n  0.25\n  0.9",
        "     [,1] [,2] [,3]\n[1,]  0.5 0.25 0.25\n[2,]  0.0 0.10 0.90",
        "     [,1] [,2]\n[1,]  0.5 0.25\n[2,]  0.0 0.10\n     [,3]\n[1,] 0.25\n[2,] 0.90",
        "      symbols\nstates   1    2    3\n     F 0.5 0.25 0.25\n     L 0.0 0.10 0.90",
        "     0     1     2\n0  0.5  0.25  0.25\n1  0.0  0.10  0.90",
        r"B = \begin{pmatrix} \frac{1}{2} & 0.25 & 25\% \\ 0 & 1 \times 10^{-1} & 0{,}9 \end{pmatrix}",
        r"\begin{tabular}{l|ccc} & x & y & z \\ \hline F & $0.5$ & .25 & .25 \\ L & 0 & .1 & .9 \\ \hline \end{tabular}",
    ] {
        assert_eq!(values(text), [[0.5, 0.25, 0.25], [0.0, 0.1, 0.9]], "{text}");
    }
    assert_eq!(values("[1,0;0,1]"), [[1.0, 0.0], [0.0, 1.0]]);
    assert_eq!(values("[1] 0.6 0.4"), [[0.6, 0.4]]);
    assert_eq!(values("0,6 0,4"), [[0.6, 0.4]]);
}

#[test]
fn damage_is_named() {
    assert_eq!(matrix::read(".5 .5\n.2 .3 .5"), Err(MatrixError::Ragged { row: 1, expected: 2, found: 3 }));
    assert_eq!(matrix::read(".5\tx\t.5"), Err(MatrixError::NotANumber { row: 0, text: "x".into() }));
    assert_eq!(matrix::read("[[0.1, ..., 0.2]]"), Err(MatrixError::Abridged));
    assert_eq!(matrix::read(".5\t.5\t\n\t.4\t.6"), Err(MatrixError::EmptyCell { row: 0 }));
    assert_eq!(matrix::read("1.0e-03 *\n1 2"), Err(MatrixError::Abridged));
}

#[test]
fn labels_place_cells_by_name() {
    let draft = link::read("states=F,L&A=1/3,2/3;1e-7,1&v=1", |_| None).unwrap().model;
    let swapped =
        matrix::read("\tl\tF\nL\t.8\t.2\nF\t.1\t.9").unwrap().placed(&draft, Cell::transition(1, 1));
    let row = |index, cells: [&str; 2]| (Table::Transition.row(index), cells.map(String::from).to_vec());
    assert_eq!(swapped, Some(vec![row(1, [".2", ".8"]), row(0, [".9", ".1"])]));
    assert_eq!(matrix::read("L\tF\n.8\t.2\n.1\t.9").unwrap().placed(&draft, Cell::transition(0, 0)), swapped);
    assert_eq!(matrix::read(".2 .3 .5").unwrap().placed(&draft, Cell::start(0)), None);

    let written = latex::matrices(&draft);
    assert_eq!(matrix::read(&written), Err(MatrixError::Several));
    let own =
        matrix::read(written.split("\\]").nth(1).unwrap()).unwrap().placed(&draft, Cell::transition(0, 0));
    assert_eq!(own, Some(vec![row(0, ["1/3", "2/3"]), row(1, ["1e-7", "1"])]));
}
