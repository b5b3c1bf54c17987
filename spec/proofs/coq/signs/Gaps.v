(* The short cuts of src/calls/scalar_call.hpp: what each comparison of a rounded gap shows, in any
   mode, and that is_valid asks just for finite inputs. *)
From Coq Require Import Reals ZArith Bool List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Formula Contract Form Values Claims AnyMode.
Import ListNotations.
Open Scope R_scope.

Definition is_right (F : form) (input : nat -> value) (answer : option bool) : Prop :=
  forall truth, answer = Some truth -> contract F input = [whole (if truth then 1 else 0)].

Lemma holds_at_most a b : holds_of (v_slack a b) = v_at_most b a.
Proof.
  unfold holds_of, v_slack, v_at_most.
  destruct a as [| [] | x s], b as [| [] | y t]; cbn; try easy;
    try (rewrite Req_bool_true by easy; apply orb_true_r).
  case (Req_bool_spec x y); cbn; intros; repeat case Rlt_bool_spec; repeat case Req_bool_spec;
    easy || lra.
Qed.

Definition is_near (a b tolerance : value) : bool := v_at_most (v_abs (v_sub a b)) tolerance.

Lemma near_itself a : is_near a a (whole 0) = is_finite_value a.
Proof.
  destruct a as [| [] | x s]; try easy. unfold is_near, v_at_most. cbn.
  rewrite Rplus_opp_r, Rabs_R0, Req_bool_true by easy. apply orb_true_r.
Qed.

Notation least := (constant 1 (-100)).

Section Gap.
Variables (F : format) (m : mode).
Hypothesis Mode : is_mode F F m.

Lemma normal_is_tiny : 0 < least_normal F /\ 4 * least_normal F <= bpow radix2 (-100).
Proof.
  split; [apply bpow_gt_0 |]. change 4 with (bpow radix2 2). unfold least_normal.
  rewrite <- bpow_plus. apply bpow_le. now destruct F.
Qed.

Lemma spacing x y : is_number F x -> is_number F y -> bpow radix2 (-100) <= y -> x < y ->
  x + least_normal F <= y.
Proof.
  intros [X _] [Y _] Large Less. pose proof normal_is_tiny.
  destruct (Rle_or_lt (bpow radix2 (-101)) x) as [Half | Half].
  - pose proof (bpow_gt_0 radix2 (-101)). apply (succ_le_lt _ _ _ _ X Y) in Less.
    rewrite succ_eq_pos in Less by lra.
    apply (ulp_le_pos radix2 (FLT_exp (least_exponent F) (precision F))) in Half; [| lra].
    rewrite ulp_bpow in Half. apply Rle_trans with (2 := Less), Rplus_le_compat_l.
    apply Rle_trans with (2 := Half), bpow_le. now destruct F.
  - change (-100)%Z with (1 + -101)%Z in *. rewrite bpow_plus in *.
    change (bpow radix2 1) with 2 in *. lra.
Qed.

Section Finite.
Variables (x y x' y' t : R).
Hypotheses (X : is_number F x) (Y : is_number F y) (T : is_number F t).
Hypotheses (X' : x' = x \/ is_flushed F x x') (Y' : y' = y \/ is_flushed F y y').
Hypothesis Large : bpow radix2 (-100) <= t.

Lemma flushing_keeps_side :
  (t < Rabs (x' + - y') -> t < Rabs (x + - y)) /\ (Rabs (x' + - y') < t -> Rabs (x + - y) <= t).
Proof.
  pose proof normal_is_tiny.
  assert (One : forall z small, is_number F z -> Rabs small < least_normal F ->
    (t < Rabs z -> t < Rabs (z + - small)) /\ (Rabs z < t -> Rabs (z + - small) <= t)).
  { intros z small [G B] Small.
    assert (Z : is_number F (Rabs z))
      by (split; [now apply generic_format_abs | now rewrite Rabs_Rabsolu]).
    pose proof (Rabs_triang_inv z small). pose proof (Rabs_triang z (- small)).
    rewrite Rabs_Ropp in *. unfold Rminus in *.
    split; intros L; [pose proof (spacing _ _ T Z) | pose proof (spacing _ _ Z T)]; lra. }
  destruct X' as [-> | [Sx ->]], Y' as [-> | [Sy ->]].
  - lra.
  - rewrite Ropp_0, Rplus_0_r. auto.
  - rewrite Rplus_0_l, Rabs_Ropp. fold (x - y). rewrite Rabs_minus_sym. now apply One.
  - rewrite Rplus_opp_r, Rabs_R0. pose proof (Rabs_triang x (- y)). rewrite Rabs_Ropp in *. lra.
Qed.

End Finite.

Lemma rounding_keeps_side x s t u : is_number F t -> bpow radix2 (-100) <= t ->
  let size := v_abs (rounded m (Finite x s)) in
  (less (Finite t u) size = true -> t < Rabs x) /\ (less size (Finite t u) = true -> Rabs x < t).
Proof.
  intros T Large. pose proof normal_is_tiny. pose proof (proj1 Mode (Finite x s)) as R.
  destruct (rounded m _) as [| s' | y s']; cbn in *; try easy.
  - split; [intros _; now apply R | easy].
  - destruct R as [_ [N | [Small ->]]].
    + pose proof (N _ T). pose proof (N _ (number_opp _ _ T)).
      split; (case Rlt_bool_spec; [| easy]); unfold Rabs; do 2 destruct Rcase_abs; lra.
    + rewrite Rabs_R0. split; case Rlt_bool_spec; easy || lra.
Qed.

Lemma flushed_cases a : is_in F a ->
  match a with
  | Finite x s => is_number F x /\ exists y, flushed m a = Finite y s /\ (y = x \/ is_flushed F x y)
  | _ => flushed m a = a
  end.
Proof.
  destruct (proj2 Mode a) as [-> | (x & s & -> & Small & ->)].
  - destruct a; try easy. intros [_ N]. eauto.
  - intros [_ N]. unfold is_flushed. eauto 6.
Qed.

Lemma rounded_special a : is_finite_value a = false -> rounded m a = a.
Proof. pose proof (proj1 Mode a). now destruct a. Qed.

Notation gap a b := (v_abs (minus m (flushed m a) (flushed m b))).

Lemma gap_keeps_side a b most : is_in F a -> is_in F b -> is_in F most -> less most least = false ->
  (less most (gap a b) = true -> less most (v_abs (v_sub a b)) = true) /\
  (less (gap a b) most = true -> is_near a b most = true).
Proof.
  intros A%flushed_cases B%flushed_cases Most Large. unfold minus, is_near, v_at_most.
  destruct a as [| sa | x sa]; [| | destruct A as (X & x' & A & X')];
    (destruct b as [| sb | y sb]; [| | destruct B as (Y & y' & B & Y')]); rewrite ?A, ?B;
    try (rewrite rounded_special by (try destruct sa; try destruct sb; easy);
         cbn [v_sub v_neg v_add]; split; [easy | now intros ->]).
  cbn [v_sub v_neg v_add]. unfold signed. destruct most as [| [] | t u]; try easy.
  - split; [easy | now destruct (v_abs _)].
  - split; [now destruct (v_abs _) | easy].
  - revert Large. cbn [less constant]. rewrite Rmult_1_l. case Rlt_bool_spec; [easy |].
    intros Large _. destruct Most as [_ T].
    destruct (flushing_keeps_side x y x' y' t) as [Above Below]; try easy.
    split; intros L%(rounding_keeps_side _ _ t u); try easy; cbn.
    + auto using Rlt_bool_true.
    + apply Below in L. case Rlt_bool_spec; case Req_bool_spec; easy || lra.
Qed.

Lemma least_is_in : is_in F least.
Proof.
  unfold constant. rewrite Rmult_1_l. split; [apply bpow_ge_0 |].
  apply number_bpow. now destruct F.
Qed.

Lemma tolerance_cases t : is_in F t ->
  less (flushed m t) least = less t least /\ (less t least = false -> flushed m t = t).
Proof.
  intros _. pose proof normal_is_tiny.
  destruct (proj2 Mode t) as [-> | (x & s & -> & ?%Rabs_lt_inv & ->)]; [easy |].
  cbn [less constant]. now rewrite !Rlt_bool_true by lra.
Qed.

Lemma less_excludes a b : less a b = true -> at_most b a = false.
Proof.
  unfold v_at_most. destruct a as [| [] | x s], b as [| [] | y t]; try easy. cbn.
  do 2 case Rlt_bool_spec; case Req_bool_spec; easy || lra.
Qed.

Lemma less_trans a b c : less a b = true -> less b c = true -> less a c = true.
Proof.
  destruct a as [| [] | x s], b as [| [] | y t], c as [| [] | z u]; try easy. cbn.
  do 3 case Rlt_bool_spec; easy || lra.
Qed.

Section Comparisons.
Variables a b t : value.
Hypotheses (A : is_in F a) (B : is_in F b) (T : is_in F t).

Lemma above_least : less (flushed m t) least = true -> less least (gap a b) = true ->
  is_near a b t = false.
Proof.
  rewrite (proj1 (tolerance_cases t T)). intros Small Above.
  apply gap_keeps_side in Above; auto using least_is_in.
  - now apply less_excludes, (less_trans _ least).
  - apply Rlt_bool_false, Rle_refl.
Qed.

Lemma against_tolerance : less (flushed m t) least = false ->
  (less (flushed m t) (gap a b) = true -> is_near a b t = false) /\
  (less (gap a b) (flushed m t) = true -> is_near a b t = true).
Proof.
  destruct (tolerance_cases t T) as [-> Same]. intros Large. rewrite (Same Large).
  destruct (gap_keeps_side a b t A B T Large). split; [intros; apply less_excludes |]; auto.
Qed.

Lemma same_are_near : less (flushed m t) least = true -> less (gap a b) least = true ->
  same_bits a b = true -> sign_of t = false -> is_near a b t = true.
Proof.
  rewrite (proj1 (tolerance_cases t T)). intros Small Below [Equal _]%andb_prop Sign.
  apply gap_keeps_side in Below; auto using least_is_in; [| apply Rlt_bool_false, Rle_refl].
  destruct a as [| [] | x sa], b as [| [] | y sb]; try easy.
  revert Equal. cbn [equal]. case Req_bool_spec; [intros <- _ | easy].
  destruct t as [| [] | z []]; try easy. destruct T as [C _]. unfold is_near, v_at_most. cbn in *.
  rewrite Rplus_opp_r, Rabs_R0. case Rlt_bool_spec; case Req_bool_spec; easy || lra.
Qed.

End Comparisons.
End Gap.

Ltac spell_contract :=
  lazymatch goal with |- is_right ?F _ _ =>
    let slacks := eval vm_compute in (outputs F) in
    unfold is_right, contract; change (outputs F) with slacks; change (gives F) with Truth;
    cbn [map forallb exact_value]; rewrite !holds_at_most
  end.

(* Each comparison on a path is turned into what it shows of one component. *)
Ltac gaps_are_right F m Mode Inputs :=
  spell_contract;
  repeat match goal with |- context [v_at_most (v_abs (v_sub ?a ?b)) ?t] =>
    change (v_at_most (v_abs (v_sub a b)) t) with (is_near a b t) end;
  intros truth;
  repeat lazymatch goal with |- (if ?test then _ else _) = _ -> _ => destruct test eqn:? end;
  intros [= <-] || discriminate;
  repeat match goal with H : _ && _ = true |- _ => apply andb_prop in H as [] end;
  try match goal with
    Small : less ?t ?k = true, Large : at_most ?k ?t = true |- _ =>
      now rewrite (less_excludes _ _ Small) in Large end;
  repeat match goal with |- context [is_near ?a ?b ?t] =>
    first [ rewrite (above_least F m Mode a b t) by (apply Inputs || assumption)
          | rewrite (same_are_near F m Mode a b t) by (apply Inputs || assumption)
          | let H := fresh in
            destruct (against_tolerance F m Mode a b t (Inputs _) (Inputs _) (Inputs _)) as [H ?];
              [assumption |]; rewrite H by assumption
          | let H := fresh in
            destruct (against_tolerance F m Mode a b t (Inputs _) (Inputs _) (Inputs _)) as [? H];
              [assumption |]; rewrite H by assumption ] end;
  rewrite ?andb_false_l, ?andb_false_r;
  lazymatch goal with
  | |- context [is_near] => fail "a gap is not settled"
  | _ => reflexivity
  end.

Ltac finiteness_is_right :=
  spell_contract;
  repeat match goal with |- context [v_at_most (v_abs (v_sub ?a ?a)) ?t] =>
    change (v_at_most (v_abs (v_sub a a)) t) with (is_near a a t); rewrite near_itself end;
  intros truth; repeat destruct (is_finite_value _); intros [= <-];
  reflexivity || fail "it is not the test for finite inputs".
