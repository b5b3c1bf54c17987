(* The contract's values of a format are Flocq's IEEE 754 numbers, and its operations, rounded once,
   are Flocq's. So the steps of Machine.v are those of the standard. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz SpecFloat.
From Flocq Require Import Core BinarySingleNaN.
From Truevec Require Import Contract Values.
Open Scope R_scope.

#[export] Instance format_has_range F : Prec_lt_emax (precision F) (top_exponent F).
Proof. now destruct F. Qed.

Section Format.
Variable F : format.
Notation float := (binary_float (precision F) (top_exponent F)).

Definition of_float (a : float) : value :=
  match a with
  | B754_nan => NaN
  | B754_infinity s => Infinite s
  | _ => Finite (B2R a) (Bsign a)
  end.

Lemma same_exponents : fexp (precision F) (top_exponent F) =
  FLT_exp (least_exponent F) (precision F).
Proof. now destruct F. Qed.

Lemma of_finite (a : float) : is_finite a = true -> of_float a = Finite (B2R a) (Bsign a).
Proof. now destruct a. Qed.

Lemma strict_sign s m e valid : let x := B2R (B754_finite s m e valid : float) in
  if s then x < 0 else 0 < x.
Proof. destruct s; [now apply F2R_lt_0 | now apply F2R_gt_0]. Qed.

Lemma is_not_zero s m e valid : Req_bool (B2R (B754_finite s m e valid : float)) 0 = false.
Proof.
  generalize (strict_sign s m e valid). cbv zeta. case Req_bool_spec; destruct s; easy || lra.
Qed.

Theorem float_is_in (a : float) : is_in F (of_float a).
Proof.
  destruct (is_finite a) eqn:Fin; [rewrite of_finite by easy | now destruct a]. repeat split.
  - destruct a as [[] | | | s m e valid]; try easy; try apply Rle_refl.
    generalize (strict_sign s m e valid). destruct s; apply Rlt_le.
  - rewrite <- same_exponents. apply generic_format_B2R.
  - apply abs_B2R_lt_emax.
Qed.

Theorem of_float_injective (a b : float) : of_float a = of_float b -> a = b.
Proof.
  destruct (is_finite a) eqn:A, (is_finite b) eqn:B;
    [| destruct a, b; try easy; now intros [= ->] ..].
  rewrite !of_finite by easy. intros [= ]. now apply B2R_Bsign_inj.
Qed.

(* The shape of each of Flocq's theorems. *)
Lemma rounds_once x s (r : float) :
  let nearest := round radix2 (fexp (precision F) (top_exponent F)) ZnearestE x in
  (if Rlt_bool (Rabs nearest) (bpow radix2 (top_exponent F))
   then B2R r = nearest /\ is_finite r = true /\ Bsign r = s
   else x <> 0 -> B2SF r = S754_infinity s) ->
  of_float r = round_to F (Finite x s).
Proof.
  rewrite same_exponents. cbn [round_to]. fold (nearest_in F x). case Rlt_bool_spec.
  - intros _ (<- & ?%of_finite & <-). easy.
  - intros Large E. rewrite (B2SF_inj _ _ r (B754_infinity s)); [easy |]. apply E. intros ->.
    rewrite nearest_0, Rabs_R0 in Large. pose proof (bpow_gt_0 radix2 (top_exponent F)). lra.
Qed.

Lemma sign_unless_zero x s : x <> 0 ->
  match Rcompare x 0 with Eq => s | Lt => true | Gt => false end = Rlt_bool x 0.
Proof. unfold Rlt_bool. now case Rcompare_spec. Qed.

Theorem neg_is_ieee a : of_float (Bopp a) = v_neg (of_float a).
Proof.
  destruct (is_finite a) eqn:A; [| now destruct a].
  rewrite !of_finite, B2R_Bopp by now rewrite ?is_finite_Bopp. now destruct a.
Qed.

Theorem abs_is_ieee a : of_float (Babs a) = v_abs (of_float a).
Proof.
  destruct (is_finite a) eqn:A; [| now destruct a].
  rewrite !of_finite, B2R_Babs by now rewrite ?is_finite_Babs. now destruct a.
Qed.

Theorem add_is_ieee a b :
  of_float (Bplus mode_NE a b) = round_to F (v_add (of_float a) (of_float b)).
Proof.
  destruct (is_finite a) eqn:A, (is_finite b) eqn:B;
    [| now destruct a as [| [] | |], b as [| [] | |] ..].
  generalize (Bplus_correct _ _ _ _ mode_NE a b A B) (float_is_in a) (float_is_in b).
  rewrite (of_finite a A), (of_finite b B). intros H [Sa _] [Sb _]. apply rounds_once.
  cbn [round_mode] in H. destruct Rlt_bool; [easy |]. destruct H as [-> E]. intros N.
  rewrite <- E in *. cbn in Sa, Sb. now destruct (Bsign a); case Rcompare_spec; try lra.
Qed.

Theorem sub_is_ieee a b :
  of_float (Bminus mode_NE a b) = round_to F (v_sub (of_float a) (of_float b)).
Proof. unfold v_sub. rewrite <- neg_is_ieee, <- add_is_ieee. now destruct a, b. Qed.

Theorem mul_is_ieee a b :
  of_float (Bmult mode_NE a b) = round_to F (v_mul (of_float a) (of_float b)).
Proof.
  destruct (is_finite a) eqn:A, (is_finite b) eqn:B.
  2-4: destruct a, b; try easy; cbn [of_float v_mul]; now rewrite ?is_not_zero, ?Req_bool_true.
  generalize (Bmult_correct _ _ _ _ mode_NE a b). rewrite (of_finite a A), (of_finite b B), A, B.
  intros H. apply rounds_once. cbn [round_mode] in H. destruct Rlt_bool; [| easy].
  destruct H as (? & ? & S). repeat split; auto. apply S. now destruct Bmult.
Qed.

Theorem div_is_ieee a b :
  of_float (Bdiv mode_NE a b) = round_to F (v_div (of_float a) (of_float b)).
Proof.
  destruct (is_finite a) eqn:A; [| now destruct a, b].
  destruct b as [t | t | | t m e valid].
  - destruct a; try easy; cbn [of_float v_div]; now rewrite ?is_not_zero, !Req_bool_true.
  - destruct a; try easy; cbn [of_float v_div];
      now rewrite round_special by now apply Req_bool_true.
  - now destruct a.
  - pose proof (is_not_zero t m e valid) as N. set (b := B754_finite _ _ _ _) in *.
    rewrite (of_finite a A), (of_finite b eq_refl). cbn [v_div]. rewrite N. apply rounds_once.
    revert N. case Req_bool_spec; [easy |]. intros H%(Bdiv_correct _ _ _ _ mode_NE a) _.
    cbn [round_mode] in H. destruct Rlt_bool; [| easy]. rewrite A in H.
    destruct H as (? & ? & S). repeat split; auto. apply S. now destruct Bdiv.
Qed.

Theorem sqrt_is_ieee a : of_float (Bsqrt mode_NE a) = round_to F (v_sqrt (of_float a)).
Proof.
  destruct a as [s | [] | | s m e valid]; try easy.
  - cbn [of_float v_sqrt Bsqrt B2R Bsign].
    now rewrite Rlt_bool_false, sqrt_0, round_special by
      (apply Rle_refl || now apply Req_bool_true).
  - generalize (strict_sign s m e valid) (Bsqrt_correct _ _ _ _ mode_NE (B754_finite s m e valid)).
    cbn [of_float v_sqrt round_mode]. destruct s; intros Sign (Value & Fin & S).
    { now rewrite Rlt_bool_true. }
    rewrite Rlt_bool_false by now apply Rlt_le. apply rounds_once.
    rewrite <- Value, Rlt_bool_true by apply abs_B2R_lt_emax.
    repeat split; auto. apply S. now destruct Bsqrt.
Qed.

Theorem fused_is_ieee a b c : of_float (Bfma mode_NE a b c) =
  round_to F (v_add (v_mul (of_float a) (of_float b)) (of_float c)).
Proof.
  destruct (is_finite a && is_finite b && is_finite c) eqn:Fin.
  - apply andb_prop in Fin as [[A B]%andb_prop C].
    generalize (Bfma_correct _ _ _ _ mode_NE a b c A B C).
    rewrite (of_finite a A), (of_finite b B), (of_finite c C). intros H. apply rounds_once.
    cbn [round_mode] in H. cbv zeta in H. destruct (Rlt_bool (Rabs _)).
    + unfold Bfma_szero in H. now destruct (xorb _ _), (Bsign c).
    + intros N. now rewrite sign_unless_zero.
  - destruct a, b, c; try easy; cbn [of_float v_mul Bfma Bsign];
      rewrite ?is_not_zero, ?Req_bool_true by easy; cbn [v_add]; try easy;
      (destruct (eqb _ _) eqn:E; [now apply eqb_prop in E as -> | easy]).
Qed.

Theorem less_is_ieee a b : Bltb a b = v_less (of_float a) (of_float b).
Proof.
  destruct (is_finite a) eqn:A, (is_finite b) eqn:B;
    [| now destruct a as [| [] | |], b as [| [] | |] ..].
  now rewrite Bltb_correct, !of_finite.
Qed.

Theorem equal_is_ieee a b : Beqb a b = v_equal (of_float a) (of_float b).
Proof.
  destruct (is_finite a) eqn:A, (is_finite b) eqn:B;
    [| now destruct a as [| [] | |], b as [| [] | |] ..].
  now rewrite Beqb_correct, !of_finite.
Qed.

(* A cast from any format. *)
Theorem cast_is_ieee m e if_zero :
  of_float (binary_normalize _ _ _ _ mode_NE m e if_zero) =
  round_to F (signed (F2R (Float radix2 m e)) if_zero).
Proof.
  apply rounds_once.
  generalize (binary_normalize_correct (precision F) (top_exponent F) _ _ mode_NE m e if_zero).
  cbn [round_mode]. cbv zeta. destruct (Rlt_bool (Rabs _)); [easy |].
  intros H N. now rewrite sign_unless_zero.
Qed.

End Format.
