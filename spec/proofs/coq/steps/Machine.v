(* What a trace computes on any inputs: each step is the contract's operation, rounded. Ieee.v shows
   that these are Flocq's IEEE 754 operations. *)
From Coq Require Import Reals ZArith Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Contract Values.
Open Scope R_scope.

(* A zero with a negative exponent is -0. *)
Notation MinusZero := (Const 0 (-1)).

Definition v_const (m k : Z) : value :=
  Finite (IZR m * bpow radix2 k) (if m =? 0 then k <? 0 else m <? 0)%Z.

Definition v_select_less (a b if_less otherwise : value) : value :=
  if v_less a b then if_less else otherwise.

Section Run.
Variables (F : format) (input : nat -> value).

Fixpoint run_in (e : expr) : value :=
  match e with
  | Input i => input i
  | Const m k => v_const m k
  | Add a b => round_to F (v_add (run_in a) (run_in b))
  | Sub a b => round_to F (v_sub (run_in a) (run_in b))
  | Times r a b => let product := v_mul (run_in a) (run_in b) in
                   if r then round_to F product else product
  | Div a b => round_to F (v_div (run_in a) (run_in b))
  | Neg a => v_neg (run_in a)
  | Abs a => v_abs (run_in a)
  | Sqrt a => round_to F (v_sqrt (run_in a))
  | SelectLess a b x y => v_select_less (run_in a) (run_in b) (run_in x) (run_in y)
  | OnlyIfLess a b x => v_select_less (run_in a) (run_in b) (run_in x) NaN
  | UnlessLess a b x => v_select_less (run_in a) (run_in b) NaN (run_in x)
  end.

Lemma run_consistent e : (forall i, is_consistent (input i)) -> is_consistent (run_in e).
Proof.
  intros H. induction e; cbn [run_in]; unfold v_select_less, v_sub; try destruct (v_less _ _);
    try destruct is_rounded; auto with consistent; try easy.
  pose proof (bpow_gt_0 radix2 exponent). cbn. case Z.eqb_spec; [intros ->; case Z.ltb; lra |].
  case Z.ltb_spec; [intros ?%IZR_lt | intros ?%IZR_le]; intros; Psatz.nra.
Qed.

End Run.

(* The fast stages compute in doubles. *)
Notation run := (run_in Binary64).

Lemma round_to_double x s : Rabs (rnd x) <= bpow radix2 1023 ->
  round_to Binary64 (Finite x s) = Finite (rnd x) s.
Proof.
  intros B. cbn [round_to]. now rewrite Rlt_bool_true by now apply (Rle_lt_trans _ _ _ B), bpow_lt.
Qed.

(* These two carry over what is proved in real numbers. *)
Section OnFiniteInputs.
Variable input : nat -> value.
Hypothesis inputs : all_finite input.

Theorem run_finite e : finite (reals input) e ->
  exists s, run input e = Finite (computed (reals input) e) s.
Proof.
  induction e; cbn [finite run_in computed]; intros [B H];
    repeat match goal with IH : finite _ _ -> _ |- _ => destruct IH as [? ->]; [tauto |] end;
    unfold v_select_less, if_less; cbn [v_add v_sub v_neg v_mul v_div v_sqrt v_less]; unfold signed;
    try destruct is_rounded;
    try (rewrite Req_bool_false by tauto); try (rewrite Rlt_bool_false by tauto);
    try (rewrite round_to_double by exact B); try (eexists; reflexivity).
  - eexists. apply finite_parts, inputs.
  - case Rlt_bool_spec; destruct Rlt_dec; try lra; [now eexists | intros _; tauto].
  - rewrite Rlt_bool_true by tauto. now eexists.
Qed.

Theorem run_given_up e : given_up (reals input) e -> run input e = NaN.
Proof.
  induction e; cbn [given_up run_in]; unfold v_select_less; try easy.
  1-4: intros [->%IHe1 | ->%IHe2]; try destruct is_rounded; try easy;
    now destruct (run input e1) as [| [] |].
  1-3: now intros ->%IHe.
  - now intros [->%IHe1 ->%IHe4].
  - intros [->%IHe3 | ([? ->]%run_finite & [? ->]%run_finite & ?)]; [now case v_less |].
    cbn. now rewrite Rlt_bool_false.
  - intros [->%IHe3 | ([? ->]%run_finite & [? ->]%run_finite & ?)]; [now case v_less |].
    cbn. now rewrite Rlt_bool_true.
Qed.

End OnFiniteInputs.
