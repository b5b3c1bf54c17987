(* The tests of two ends, for a single call and in lanes, accept only what is certain. *)
From Coq Require Import Reals.
From Flocq Require Import Core BinarySingleNaN.
From Truevec Require Import RoundingTest.

Ltac each_accepting_path :=
  cbn [fst snd];
  repeat match goal with |- (if ?test then _ else _) = _ -> _ => destruct test eqn:? end;
  intros [= ]; subst.

Ltac certain :=
  solve [eauto using same_bits_are_certain, @equal_is_not_nan, same_doubles] ||
  fail "the float is not certain".

Theorem single_number_is_certain x f : single_number x = Some f -> is_certain x f.
Proof. destruct x. unfold single_number. each_accepting_path; certain. Qed.

Theorem lower_number_is_certain other x f : lower_number other x = Some f -> is_certain x f.
Proof. destruct x. unfold lower_number. each_accepting_path; certain. Qed.

Theorem upper_number_is_certain other x f : upper_number other x = Some f -> is_certain x f.
Proof. destruct x. unfold upper_number. each_accepting_path; certain. Qed.

Theorem single_vector_is_certain x y z f g h :
  single_vector x y z = Some (f, g, h) -> is_certain x f /\ is_certain y g /\ is_certain z h.
Proof.
  destruct x, y, z. unfold single_vector. each_accepting_path; (split; [| split]); certain.
Qed.

Theorem lower_vector_is_certain other x y z f g h :
  lower_vector other x y z = Some (f, g, h) -> is_certain x f /\ is_certain y g /\ is_certain z h.
Proof. destruct x, y, z. unfold lower_vector. each_accepting_path; (split; [| split]); certain. Qed.

Theorem upper_vector_is_certain other x y z f g h :
  upper_vector other x y z = Some (f, g, h) -> is_certain x f /\ is_certain y g /\ is_certain z h.
Proof. destruct x, y, z. unfold upper_vector. each_accepting_path; (split; [| split]); certain. Qed.

Theorem single_double_is_certain x d : single_double x = Some d -> is_both_ends x d.
Proof. destruct x. unfold single_double. each_accepting_path; certain. Qed.

Theorem single_doubles_are_certain x y z d e f :
  single_doubles x y z = Some (d, e, f) -> is_both_ends x d /\ is_both_ends y e /\ is_both_ends z f.
Proof.
  destruct x, y, z. unfold single_doubles. each_accepting_path; (split; [| split]); certain.
Qed.

Theorem lane_doubles_are_certain x y z d e f :
  lane_doubles x y z = Some (d, e, f) -> is_both_ends x d /\ is_both_ends y e /\ is_both_ends z f.
Proof. destruct x, y, z. unfold lane_doubles. each_accepting_path; (split; [| split]); certain. Qed.

Theorem single_sign_is_certain x slack answer :
  between x slack -> single_sign x = Some answer -> if answer then 0 <= slack else slack < 0.
Proof.
  destruct x. intros Between. unfold single_sign. each_accepting_path;
    solve [eauto using both_at_least_zero, both_below_zero] || fail "the sign is not certain".
Qed.

Theorem single_signum_is_certain x slack answer :
  between x slack -> single_signum x = Some answer ->
  match answer with Z0 => slack = 0 | Zpos _ => 0 < slack | Zneg _ => slack < 0 end.
Proof.
  destruct x. intros Between. unfold single_signum. each_accepting_path;
    solve [eauto using both_above_zero, both_below_zero, both_zero] || fail "it is not certain".
Qed.

(* The hypotheses can be met: each test accepts ends just above 1. *)
Definition accepts {Result} (outcome : option Result) := if outcome then true else false.

Example tests_accept :
  let x := (constant (2 ^ 40 + 1) (-40), constant (2 ^ 40 + 2) (-40)) in
  let x' := (fst x, fst x) in
  accepts (single_number x) = true /\ accepts (single_vector x x x) = true /\
  accepts (lower_number x x) = true /\ accepts (lower_vector x x x x) = true /\
  accepts (upper_number x x) = true /\ accepts (upper_vector x x x x) = true /\
  accepts (single_double x') = true /\ accepts (single_doubles x' x' x') = true /\
  accepts (lane_doubles x' x' x') = true /\ accepts (single_sign x) = true /\
  accepts (single_signum x) = true /\ between x (B2R (fst x)).
Proof.
  intros x x'. do 11 (split; [now vm_compute |]). apply first_end_is_between; now vm_compute.
Qed.
