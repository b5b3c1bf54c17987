(* For each count of outputs that is listed, src/stages/progress.hpp is Progress.v. *)
From Coq Require Import ZArith List.
From Truevec Require Import Contract Form Values Progress.
Notation constant m _e := (whole m) (only parsing).
Notation equal := v_equal (only parsing).
Notation less := v_less (only parsing).
Notation at_most := v_at_most (only parsing).

(* Unlike `injection`, it simplifies nothing. *)
Lemma some_injective {T} (a b : T) : Some a = Some b -> a = b.
Proof. congruence. Qed.

Ltac each_list :=
  repeat match goal with L : length ?list = _ |- _ =>
    is_var list; destruct list as [| ? list]; try discriminate L; [try injection L as L]
  end.

Ltac each_test :=
  repeat lazymatch goal with |- (if ?test then _ else _) = _ -> _ =>
    destruct test; [| try lazymatch goal with |- None = _ -> _ => discriminate end]
  end.

Ltac same_as_model F count :=
  destruct (gives F) eqn:kind; do 17 (try destruct count as [| count]);
  try lazymatch goal with |- None = _ -> _ => discriminate end; each_list;
  repeat match goal with
  | pair : (_ * _)%type |- _ => destruct pair
  | e : ends |- _ => destruct e
  end;
  unfold results_if_certain, results_of, learn, learn_specials, known_from_ends; rewrite ?kind;
  cbv [nth fst snd first hd map combine forallb option_map andb negb updated is_settled truth
       numbers_if_certain truth_if_certain round_if_certain sign_if_certain signum_if_certain
       at_both ends_agree known_from_special as_sign holds_of];
  each_test; intros <-%some_injective; (reflexivity || fail "the shipped code differs").

Theorem if_certain_is_shipped F count all r : length all = count ->
  shipped_if_certain F count all = Some r -> r = results_if_certain F all.
Proof. intros L. unfold shipped_if_certain. same_as_model F count. Qed.

Theorem start_is_shipped F count r : length (outputs F) = count ->
  shipped_start F count = Some r -> r = start F.
Proof.
  unfold start. generalize (outputs F). intros all L. unfold shipped_start.
  destruct (gives F); do 17 (try destruct count as [| count]); try discriminate;
    intros [= <-]; each_list; reflexivity.
Qed.

Theorem learn_is_shipped F count all p r : length all = count -> length p = count ->
  shipped_learn F count all p = Some r -> r = (learn F all p, is_settled (learn F all p)).
Proof. intros L M. unfold shipped_learn. same_as_model F count. Qed.

Theorem learn_specials_is_shipped F count all p r : length all = count -> length p = count ->
  shipped_learn_specials F count all p = Some r ->
  r = (learn_specials F all p, is_settled (learn_specials F all p)).
Proof. intros L M. unfold shipped_learn_specials. same_as_model F count. Qed.

Theorem results_are_shipped F count p r : length p = count ->
  shipped_results F count p = Some r -> r = results_of F p.
Proof. intros L. unfold shipped_results. same_as_model F count. Qed.
