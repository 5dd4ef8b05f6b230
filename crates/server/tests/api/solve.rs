use serde_json::{Value, json};

use crate::support::recess;

#[tokio::test]
async fn solve_prints_json_for_programs() {
    let options = r#"{"overflow":"rollover","splits":"free","self_tap":false}"#;
    let (code, output, _) = recess(&["solve", "chopsticks", "--options", options, "--json"]).await;
    let solved: Value = output.parse().unwrap();
    let positions = solved["positions"].as_array().unwrap();
    assert_eq!((code, positions.len(), &positions[0]["value"]), (0, 204, &json!(0.5)));
    assert_eq!(positions[0]["view"], json!({"hands": [[1, 1], [1, 1]], "turn": 0}));
}

#[tokio::test]
async fn solve_prints_a_table_for_people() {
    let (_, thumbs, _) = recess(&["solve", "thumbs"]).await;
    assert!(
        thumbs.contains(
            "caller 0, thumbs 2-2: seat 0 wins 55.00%\n  seat 0   11.11%  call 0, raise 0\n"
        ),
        "{thumbs}"
    );
    let (_, chopsticks, _) = recess(&["solve", "chopsticks"]).await;
    assert!(chopsticks.contains("hands 0-4 0-1, turn 0  wins in 1    tap 1-1\n"), "{chopsticks}");
}

#[tokio::test]
async fn solve_says_what_is_wrong() {
    for (arguments, cause) in [
        (&["snark"][..], "zha, thumbs, chopsticks"),
        (&["zha", "--options", "{"], "not valid JSON"),
        (&["chopsticks", "--options", r#"{"splits":"odd"}"#], "unknown variant `odd`"),
    ] {
        let (code, output, errors) = recess(&[&["solve"], arguments].concat()).await;
        assert!(code != 0 && output.is_empty() && errors.contains(cause), "{errors}");
    }
}
