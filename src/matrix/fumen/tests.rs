use super::*;
use crate::reading::tests::mutations;

fn blank(comment: &str) -> Page {
    Page { garbage: ".".repeat(WIDTH), comment: comment.into(), ..Page::default() }
}

#[test]
fn the_empty_fumen_is_one_empty_page_in_both_versions() {
    assert_eq!(encode(&[blank("")]).unwrap(), "v115@vhAAgH");
    assert_eq!(decode("v115@vhAAgH").unwrap(), [blank("")]);
    assert_eq!(decode("v110@7eAA4G").unwrap(), [blank("")]);
}

#[test]
fn a_locked_piece_clears_its_row_for_the_next_page() {
    let text = "v115@bhD8BeD8JeTLYFAI+88ARAAAAvhAAAA";
    let pages = decode(text).unwrap();
    assert_eq!(pages[0].rows, ["XXXX..XXXX"]);
    assert_eq!(pages[0].piece, Some(PagePiece { piece: Piece::O, facing: Facing::Spawn, x: 4, y: 0 }));
    assert_eq!(pages[1].rows, ["....OO...."]);
    assert_eq!(pages[1].comment, "Hi!");
    assert_eq!(encode(&pages).unwrap(), text);
}

#[test]
fn links_of_every_form_are_found() {
    let plain = decode("v115@bhD8BeD8JeTLYFAI+88ARAAAA").unwrap();
    for link in [
        "D115@bhD8BeD8JeTL?YFAI+88AR AAAA\n",
        "https://fumen.zui.jp/old/115/?m115@bhD8BeD8JeTLYFAI+88ARAAAA",
        "https://knewjade.github.io/fumen-for-mobile/#?d=v115%40bhD8BeD8JeTL%3FYFAI+88ARAAAA&lng=en",
    ] {
        assert_eq!(decode(link).unwrap(), plain, "{link}");
    }
}

#[test]
fn a_fumen_is_found_in_whatever_surrounds_it() {
    let fumen = "v115@bhD8BeD8JeTLYFAI+88ARAAAAvhAAAA";
    let pages = decode(fumen).unwrap();
    for text in [
        "https://fumen.zui.jp/?{}#english.js",
        "[a board](https://fumen.zui.jp/?{})",
        "[https://fumen.zui.jp/?v115@bhD8B…](https://fumen.zui.jp/?{})",
        "<{}>",
        "“{}”",
        "`{}`",
        "**{}**",
        "Try {}.",
        "Try {}, it’s good",
        "Try {} and tell me what you think",
        "Have you seen {}? I like it",
        "{}\nThanks",
        "これ{}です",
    ] {
        assert_eq!(decode(&text.replace("{}", fumen)).as_ref(), Ok(&pages), "{text}");
    }
}

#[test]
fn a_fumen_that_is_wrapped_anywhere_keeps_every_page() {
    let fumen = "v115@bhD8BeD8JeTLYFAI+88ARAAAAvhAAAA";
    for place in "v115@".len()..fumen.len() {
        let (head, tail) = fumen.split_at(place);
        assert_eq!(decode(&format!("{head}\r\n{tail} as promised")), decode(fumen), "{place}");
    }
}

#[test]
fn what_would_be_refused_on_reading_is_not_written() {
    let long = "x".repeat(4000);
    assert_eq!(encode(&vec![blank(&long); 5000]), Err(FumenError::TooMuchComment));
    let all_different: Vec<Page> = (0..1000).map(|number| blank(&format!("{long}{number}"))).collect();
    assert_eq!(encode(&all_different), Err(FumenError::TooLong));
}

#[test]
fn a_run_of_unchanged_pages_restarts_after_63() {
    let pages = vec![blank(""); 130];
    let text = encode(&pages).unwrap();
    assert_eq!(text.replace('?', "").matches("vh/").count(), 2);
    assert_eq!(decode(&text).unwrap(), pages);
}

#[test]
fn any_comment_survives() {
    let pages = [blank("100% 積み 🙂 é %u12"), blank("")];
    assert_eq!(decode(&encode(&pages).unwrap()).unwrap(), pages);
}

#[test]
fn a_quiz_advances_and_hands_over_to_its_sequel() {
    assert_eq!(quiz::carried("#Q=[](T)SJ", Some(Piece::S)), "#Q=[T](J)");
    assert_eq!(quiz::carried("#Q=[T](J);well done", Some(Piece::T)), "#Q=[](J);well done");
    assert_eq!(quiz::carried("#Q=[](J);#Q=[](O)I", Some(Piece::J)), "#Q=[](O)I");
    assert_eq!(quiz::carried("#Q=[](J)", Some(Piece::L)), "#Q=[](J)");
}

#[test]
fn damage_is_named() {
    for (text, cause) in [
        ("hello", "no fumen"),
        ("v115@", "ends inside"),
        ("v115@vhAAg", "ends inside"),
        ("v115@vh!AgH", "'!'"),
        ("v115@vhBAgH*AgH", "'*'"),
        ("(v115@vhAAg)", "ends inside"),
        ("v115@vhAAg#english.js", "ends inside"),
        ("v115@AevhAAgH", "passes the end"),
        ("v115@AAAgH", "colour"),
        ("v115@vhABAA", "outside"),
    ] {
        assert!(decode(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn too_many_pages_are_refused() {
    let text = format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(MOST_PAGES / 64 + 1));
    assert!(decode(&text).unwrap_err().to_string().contains("limit"));
}

#[test]
fn whatever_a_mangled_fumen_decodes_to_encodes_back_to_the_same_pages() {
    let mut pages = decode("v115@bhD8BeD8JeTLYFAI+88ARAAAAvhAAAA").unwrap();
    pages.push(Page { comment: "#Q=[T](O)SZ;é".into(), ..pages[0].clone() });
    pages.push(blank("#Q=[T](S)Z;é"));
    let sample = encode(&pages).unwrap();
    let mut decoded = 0;
    for text in mutations(sample.as_bytes(), 5000) {
        if let Ok(pages) = decode(&String::from_utf8_lossy(&text)) {
            decoded += 1;
            assert!(encode(&pages).ok().is_none_or(|text| decode(&text).as_ref() == Ok(&pages)), "{pages:?}");
        }
    }
    assert!(decoded > 100, "{decoded}");
}
