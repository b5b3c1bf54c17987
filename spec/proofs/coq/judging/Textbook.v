(* Forward error analysis of any formula, given that each of its rules covers one step. *)
From Coq Require Import Reals ZArith Psatz Bool.
From Flocq Require Import Core Relative.
Open Scope R_scope.

(* The words of listings/symbol.hpp. *)
Definition constant (m e : Z) := IZR m * bpow radix2 e.
Notation equal := Req_bool.
Notation less := Rlt_bool.
Notation at_most := Rle_bool.

Definition roundoff := constant 1 (-24).
Definition least_normal := constant 1 (-126).
Definition largest := constant 16777215 104.

(* An operation with the exact result t may return r. If it overflows, it may return anything. *)
Definition step (t r : R) :=
  Rabs t <= largest ->
  Rabs (r - t) <= roundoff * Rabs t \/ 0 < Rabs t < least_normal /\ Rabs (r - t) <= least_normal.

Lemma fusing_is_a_step t : step t t.
Proof.
  left. rewrite Rminus_diag_eq, Rabs_R0 by easy.
  apply Rmult_le_pos; [cbv [roundoff constant]; simpl; lra | apply Rabs_pos].
Qed.

Lemma flushing_is_a_step t : Rabs t < least_normal -> step t 0.
Proof.
  intros Tiny. destruct (Req_dec t 0) as [-> | ?%Rabs_pos_lt]; [apply fusing_is_a_step |].
  right. rewrite Rminus_0_l, Rabs_Ropp. lra.
Qed.

Lemma rounding_is_a_step t : step t (round radix2 (FLT_exp (-149) 24) ZnearestE t).
Proof.
  assert (Prec_gt_0 24) by easy. destruct (Rle_or_lt least_normal (Rabs t)) as [Normal | Tiny].
  - left. replace roundoff with (/ 2 * bpow radix2 (-24 + 1))
      by (cbv [roundoff constant]; simpl; lra).
    apply (relative_error_N_FLT radix2 (-149) 24); [easy |].
    now rewrite <- (Rmult_1_l (bpow _ _)).
  - destruct (Req_dec t 0) as [-> | ?%Rabs_pos_lt].
    { rewrite round_0; auto using fusing_is_a_step with typeclass_instances. }
    right. split; [lra |].
    pose proof (proj2 (round_N_pt radix2 (FLT_exp (-149) 24) (fun n => negb (Z.even n)) t)
                  0 (generic_format_0 _ _)) as Nearest.
    rewrite Rminus_0_l, Rabs_Ropp in Nearest. lra.
Qed.

Inductive formula :=
  | Input (index : Z)
  | One
  | Plus (a b : formula) | Minus (a b : formula) | Times (a b : formula) | Over (a b : formula)
  | Root (a : formula)
  | Either (a b : formula).

Record bounded := Bounded { value : R; error : R; in_domain : bool }.

Record rules := Rules {
  of_input : R -> bounded;
  of_plus : bounded -> bounded -> bounded;
  of_minus : bounded -> bounded -> bounded;
  of_times : bounded -> bounded -> bounded;
  of_over : bounded -> bounded -> bounded;
  of_root : bounded -> bounded;
  of_either : bounded -> bounded -> bounded }.

(* `result` allows for one step on any number within `carried` of z. *)
Definition covers (z carried : R) (result : bounded) :=
  let reach := Rabs z + carried in
  value result = z /\ reach <= largest /\ carried + roundoff * reach <= error result /\
  (0 < reach -> Rabs z - carried < least_normal -> carried + least_normal <= error result).

Definition carried_by_product a b :=
  Rabs (value a) * error b + Rabs (value b) * error a + error a * error b.
Definition carried_by_quotient a b :=
  (error a + Rabs (value a / value b) * error b) / (Rabs (value b) - error b).
Definition carried_by_root a :=
  Rmax (sqrt (value a) - sqrt (Rmax (value a - error a) 0))
       (sqrt (value a + error a) - sqrt (value a)).

Definition binary_rule (rule : bounded -> bounded -> bounded) (claim : _ -> _ -> Prop) :=
  forall a b, in_domain (rule a b) = true -> in_domain a = true /\ in_domain b = true /\ claim a b.

Definition allows z carried result := 0 <= Rabs z + carried -> covers z carried result.

Record are_sound (r : rules) : Prop := {
  input_rule x : value (of_input r x) = x /\ 0 <= error (of_input r x);
  plus_rule : binary_rule (of_plus r) (fun a b =>
    allows (value a + value b) (error a + error b) (of_plus r a b));
  minus_rule : binary_rule (of_minus r) (fun a b =>
    allows (value a + - value b) (error a + error b) (of_minus r a b));
  times_rule : binary_rule (of_times r) (fun a b =>
    allows (value a * value b) (carried_by_product a b) (of_times r a b));
  over_rule : binary_rule (of_over r) (fun a b =>
    error b < Rabs (value b) /\
    allows (value a / value b) (carried_by_quotient a b) (of_over r a b));
  root_rule a : in_domain (of_root r a) = true ->
    in_domain a = true /\ allows (sqrt (value a)) (carried_by_root a) (of_root r a);
  either_rule : binary_rule (of_either r) (fun a b =>
    value (of_either r a b) = value a /\ Rmax (error a) (error b) <= error (of_either r a b)) }.

Definition holds (a : bounded) (x : R) := Rabs (x - value a) <= error a.

Lemma one_step z carried result t r :
  allows z carried result -> Rabs (t - z) <= carried -> step t r -> holds result r.
Proof.
  intros Allows Near Step. pose proof (Rabs_pos z). pose proof (Rabs_pos (t - z)).
  destruct Allows as (Value & Finite & Relative & Tiny); [lra |]. unfold holds. rewrite Value.
  assert (Rabs z - carried <= Rabs t <= Rabs z + carried) by (revert Near; split_Rabs; lra).
  assert (Rabs (r - z) <= Rabs (r - t) + Rabs (t - z)) by (split_Rabs; lra).
  assert (0 < roundoff) by (cbv [roundoff constant]; simpl; lra).
  destruct Step; [lra | nra | lra].
Qed.

Lemma product_carries a b x y : holds a x -> holds b y ->
  Rabs (x * y - value a * value b) <= carried_by_product a b.
Proof.
  unfold holds, carried_by_product. set (dx := x - value a). set (dy := y - value b). intros.
  replace (x * y - _) with (value a * dy + value b * dx + dx * dy) by (unfold dx, dy; ring).
  repeat (eapply Rle_trans; [apply Rabs_triang | apply Rplus_le_compat]); rewrite Rabs_mult;
    apply Rmult_le_compat; auto using Rabs_pos, Rle_refl.
Qed.

Lemma quotient_carries a b x y : holds a x -> holds b y -> error b < Rabs (value b) ->
  y <> 0 /\ Rabs (x / y - value a / value b) <= carried_by_quotient a b.
Proof.
  unfold holds, carried_by_quotient. intros Hx Hy Clear.
  assert (Least : Rabs (value b) - error b <= Rabs y) by (revert Hy; split_Rabs; lra).
  assert (y <> 0 /\ value b <> 0) as [] by (revert Hy Clear; split_Rabs; lra).
  split; [easy |]. set (z := value a / value b).
  replace (x / y - z) with ((x - value a + - (z * (y - value b))) * / y) by (unfold z; now field).
  rewrite Rabs_mult. apply Rmult_le_compat; try apply Rabs_pos.
  - eapply Rle_trans; [apply Rabs_triang |]. rewrite Rabs_Ropp, Rabs_mult.
    pose proof (Rabs_pos z). nra.
  - rewrite Rabs_inv. apply Rinv_le; lra.
Qed.

Lemma root_carries a x : holds a x -> Rabs (sqrt x - sqrt (value a)) <= carried_by_root a.
Proof.
  intros Near%Rabs_le_inv. unfold carried_by_root.
  assert (sqrt x <= sqrt (value a + error a)) by (apply sqrt_le_1_alt; lra).
  assert (sqrt (Rmax (value a - error a) 0) <= sqrt x).
  { apply Rmax_case; [apply sqrt_le_1_alt; lra | rewrite sqrt_0; apply sqrt_pos]. }
  apply Rmax_Rle. split_Rabs; lra.
Qed.

Section Analysis.
  Variable input : Z -> R.

  (* What a library may compute. A division by zero may return anything. *)
  Inductive may_give : formula -> R -> Prop :=
    | gives_input i : may_give (Input i) (input i)
    | gives_one : may_give One 1
    | gives_plus a b x y r : step (x + y) r -> may_give a x -> may_give b y -> may_give (Plus a b) r
    | gives_minus a b x y r :
        step (x - y) r -> may_give a x -> may_give b y -> may_give (Minus a b) r
    | gives_times a b x y r :
        step (x * y) r -> may_give a x -> may_give b y -> may_give (Times a b) r
    | gives_over a b x y r :
        (y <> 0 -> step (x / y) r) -> may_give a x -> may_give b y -> may_give (Over a b) r
    | gives_root a x r : step (sqrt x) r -> may_give a x -> may_give (Root a) r
    | gives_first a b r : may_give a r -> may_give (Either a b) r
    | gives_second a b r : may_give b r -> may_give (Either a b) r.

  Fixpoint exact (f : formula) : R :=
    match f with
    | Input i => input i
    | One => 1
    | Plus a b => exact a + exact b
    | Minus a b => exact a - exact b
    | Times a b => exact a * exact b
    | Over a b => exact a / exact b
    | Root a => sqrt (exact a)
    | Either a _ => exact a
    end.

  Fixpoint choices_agree (f : formula) : Prop :=
    match f with
    | Input _ | One => True
    | Root a => choices_agree a
    | Plus a b | Minus a b | Times a b | Over a b => choices_agree a /\ choices_agree b
    | Either a b => choices_agree a /\ choices_agree b /\ exact a = exact b
    end.

  Variable r : rules.
  Hypothesis sound : are_sound r.

  Fixpoint analyse (f : formula) : bounded :=
    match f with
    | Input i => of_input r (input i)
    | One => Bounded 1 0 true
    | Plus a b => of_plus r (analyse a) (analyse b)
    | Minus a b => of_minus r (analyse a) (analyse b)
    | Times a b => of_times r (analyse a) (analyse b)
    | Over a b => of_over r (analyse a) (analyse b)
    | Root a => of_root r (analyse a)
    | Either a b => of_either r (analyse a) (analyse b)
    end.

  Lemma exact_may_be_given f : may_give f (exact f).
  Proof. induction f; simpl; eauto using may_give, fusing_is_a_step. Qed.

  Definition is_enclosed f :=
    value (analyse f) = exact f /\ forall x, may_give f x -> holds (analyse f) x.

  Lemma enclosed_by_step f carried :
    allows (exact f) carried (analyse f) ->
    (forall x, may_give f x -> exists t, step t x /\ Rabs (t - exact f) <= carried) ->
    is_enclosed f.
  Proof.
    intros Allows Last. split.
    - destruct (Last _ (exact_may_be_given f)) as (t & _ & Near). apply Allows.
      pose proof (Rabs_pos (exact f)). pose proof (Rabs_pos (t - exact f)). lra.
    - intros x (t & Step & Near)%Last. eauto using one_step.
  Qed.

  Lemma analysis_encloses f : choices_agree f -> in_domain (analyse f) = true -> is_enclosed f.
  Proof.
    induction f
      as [i | | a IHa b IHb | a IHa b IHb | a IHa b IHb | a IHa b IHb | a IHa | a IHa b IHb];
      cbn [choices_agree analyse]; intros Agree Domain.
    1: { destruct (input_rule r sound (input i)) as [Value ?]. split; [easy |].
         inversion 1. unfold holds. simpl. now rewrite Value, Rminus_diag_eq, Rabs_R0. }
    1: { split; [easy |]. inversion 1. unfold holds. simpl. split_Rabs; lra. }
    all: apply sound in Domain.
    all: destruct IHa as [Va Ha]; try tauto; try (destruct IHb as [Vb Hb]; try tauto).
    - apply enclosed_by_step with (error (analyse a) + error (analyse b)); simpl;
        rewrite <- Va, <- Vb; [easy |].
      inversion_clear 1 as [| | ? ? p q ? Step P Q | | | | | |]. apply Ha in P. apply Hb in Q.
      exists (p + q). split; [easy |]. revert P Q. unfold holds. split_Rabs; lra.
    - apply enclosed_by_step with (error (analyse a) + error (analyse b)); simpl;
        rewrite <- Va, <- Vb; [easy |].
      inversion_clear 1 as [| | | ? ? p q ? Step P Q | | | | |]. apply Ha in P. apply Hb in Q.
      exists (p - q). split; [easy |]. revert P Q. unfold holds. split_Rabs; lra.
    - eapply enclosed_by_step; simpl; rewrite <- Va, <- Vb; [apply Domain |].
      inversion_clear 1 as [| | | | ? ? p q ? Step P Q | | | |].
      exists (p * q). auto using product_carries.
    - eapply enclosed_by_step; simpl; rewrite <- Va, <- Vb; [apply Domain |].
      inversion_clear 1 as [| | | | | ? ? p q ? Step P Q | | |]. apply Ha in P. apply Hb in Q.
      destruct (quotient_carries _ _ _ _ P Q); [easy | eauto].
    - eapply enclosed_by_step; simpl; rewrite <- Va; [apply Domain |].
      inversion_clear 1 as [| | | | | | ? p ? Step P | |]. exists (sqrt p). auto using root_carries.
    - destruct Domain as (_ & _ & Value & Error), Agree as (_ & _ & Same).
      split; [simpl; congruence |]. unfold holds in *. simpl. rewrite Value.
      intros x Gives. apply Rle_trans with (2 := Error), Rmax_Rle.
      inversion_clear Gives; [left | right; rewrite Va, Same, <- Vb]; auto.
  Qed.

  Theorem within_bound f x z :
    choices_agree f -> exact f = z -> may_give f x -> in_domain (analyse f) = true ->
    Rabs (x - z) <= error (analyse f).
  Proof.
    intros Agree <- Gives Domain. destruct (analysis_encloses f Agree Domain) as [<- Holds].
    now apply Holds.
  Qed.
End Analysis.
